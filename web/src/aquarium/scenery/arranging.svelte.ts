import { announce } from '$shared/announce';
import type { Spot } from '$shared/profiles/aquarium';
import { play } from '$shared/sound';
import { t } from '$shared/text';
import { FIRST_SPOTS, onTheSand, spotOf, type Scenery } from './pieces';

const STEP: Spot = [5, 20];

/** Her scenery, and the piece that she has in hand. */
export class Arranging {
  isOn = $state(false);
  chosen = $state<string | null>(null);
  /** A piece under a finger is saved only when it is let go. */
  #dragged = $state.raw<Spot | null>(null);

  readonly #saved: () => Scenery;
  readonly #save: (piece: string, spot: Spot | null) => void;

  constructor(saved: () => Scenery, save: (piece: string, spot: Spot | null) => void) {
    [this.#saved, this.#save] = [saved, save];
  }

  spotOf(piece: string): Spot | null {
    return (piece === this.chosen && this.#dragged) || spotOf(this.#saved(), piece);
  }

  /** Brings a piece out, or puts it away. */
  toggle(piece: string): void {
    const isOut = this.spotOf(piece) !== null;
    this.#save(piece, isOut ? null : FIRST_SPOTS[piece]);
    this.chosen = isOut ? null : piece;
  }

  put(spot: Spot): void {
    if (!this.chosen) return;
    const [across, forward] = onTheSand(spot);
    this.#save(this.chosen, [across, forward]);
    play('step');
    const piece = t(`aquarium-piece-${this.chosen}`);
    announce(t('aquarium-piece-moved', { piece, across: Math.round(across), forward: Math.round(forward) }));
  }

  step(right: number, forward: number): void {
    const spot = this.chosen && this.spotOf(this.chosen);
    if (spot) this.put([spot[0] + right * STEP[0], spot[1] + forward * STEP[1]]);
  }

  drag(piece: string, to: Spot): void {
    [this.chosen, this.#dragged] = [piece, onTheSand(to)];
  }

  drop(): void {
    if (this.#dragged) this.put(this.#dragged);
    [this.chosen, this.#dragged] = [null, null];
  }

  end(): void {
    [this.isOn, this.chosen] = [false, null];
  }
}
