import type { Attachment } from 'svelte/attachments';
import type { Mood, Prompt } from '$shared/table';
import { Camera } from './camera.svelte';
import { floeShapes } from './floes';
import { gridOf, type Hole } from './grid';
import { looksOf } from './pictures';
import type { Face, IceSitting, View } from './types';

const FEW_FLOES = 3;

/** What is drawn: the snapshot's view, as changed by the happenings shown so far, and the props in use. */
export class Scene {
  readonly #sitting: () => IceSitting;
  readonly #parts: Record<string, HTMLElement | undefined> = {};

  constructor(sitting: () => IceSitting) {
    this.#sitting = sitting;
  }

  get sitting(): IceSitting {
    return this.#sitting();
  }

  /** Written to as happenings are shown; each new snapshot sets it right again. */
  view: View = $derived({ ...this.sitting.snapshot.view });

  /** A text, so that the board is worked out once, and not for each snapshot. */
  readonly #rows = $derived(this.sitting.snapshot.view.board.join(' '));
  readonly grid = $derived(gridOf(this.#rows.split(' ')));
  readonly floes = $derived(floeShapes(this.grid));
  /** Each list is taken out first, so that a spent dot does not draw every hole again. */
  readonly #hacked = $derived(this.view.hacked);
  readonly #fished = $derived(this.view.fished);
  readonly #frozen = $derived(this.view.frozen);
  readonly looks = $derived(looksOf({ hacked: this.#hacked, fished: this.#fished, frozen: this.#frozen }));

  /** Whether so few floes are whole that the game may soon end that way. A lesson tells of it in its turn. */
  readonly isThinIce = $derived.by(() => {
    const { origin, note, together } = this.sitting.snapshot;
    if (together || this.sitting.puzzle) return false;
    if (origin === 'lesson') return note === 'floes';
    return this.view.whole_floes.length <= Math.min(FEW_FLOES, this.floes.length / 2);
  });

  readonly camera = new Camera(
    () => this.grid.box,
    () => this.sitting.mode === 'play',
  );

  /** The mood of the player on turn, which the guide shares. */
  mood = $state<Mood>('calm');
  /** What the guide says of the happening on show. It lasts until the next player, or the next snapshot. */
  comment: Prompt | null = $derived(this.sitting.snapshot && null);
  /** The hole that has the keyboard's focus. */
  focused = $state.raw<Hole | null>(null);
  /** The faces that flash by while the dice tumble. */
  tumbling = $state.raw<{ white: Face; blue: Face } | null>(null);
  /** The hole that is being hacked, and how many blows it has had. */
  crack = $state.raw<{ hole: Hole; blows: number } | null>(null);
  rod = $state.raw<{ from: Hole; to: Hole; stage: 'up' | 'down' | 'bite' } | null>(null);

  /** The game is over, and the ice is off: what lay under each hole that nobody fished. */
  unveiled = $state.raw<Record<string, number[]> | null>(null);

  change(change: Partial<View>): void {
    this.view = { ...this.view, ...change };
  }

  moodOf(seat: number): Mood {
    const { over, winners } = this.sitting.snapshot;
    if (over) return winners.includes(seat) ? 'joy' : 'brave';
    return seat === this.view.seat ? this.mood : 'calm';
  }

  /** Names an element, so that a performance can move it or aim at it. */
  cast(name: string): Attachment<HTMLElement> {
    return (element) => {
      this.#parts[name] = element;
      return () => {
        if (this.#parts[name] === element) delete this.#parts[name];
      };
    };
  }

  part(name: string): HTMLElement | undefined {
    return this.#parts[name];
  }
}
