import type { Point } from '$shared/geometry';
import { isGuided } from '$shared/guided';
import type { Mood, Prompt } from '$shared/table';
import { TableScene } from '$shared/table/scene.svelte';
import { Camera } from './camera.svelte';
import { floeShapes } from './floes';
import { gridOf, type Hole } from './grid';
import { looksOf } from './pictures';
import type { Face, View } from './types';

const FEW_FLOES = 3;

/** The board as it is drawn now, and the props in use. */
export class Scene extends TableScene<View> {
  /** A text, so that the board is worked out once, and not for each snapshot. */
  readonly #rows = $derived(this.sitting.snapshot.view.board.join(' '));
  readonly grid = $derived(gridOf(this.#rows.split(' ')));
  readonly floes = $derived(floeShapes(this.grid));
  /** Each list is taken out first, so that a spent dot does not draw every hole again. */
  readonly #hacked = $derived(this.view.hacked);
  readonly #fished = $derived(this.view.fished);
  readonly #frozen = $derived(this.view.frozen);
  readonly looks = $derived(looksOf({ hacked: this.#hacked, fished: this.#fished, frozen: this.#frozen }));

  /** Whether so few floes are whole that the game may soon end that way. A guided game tells of it in its turn. */
  readonly isThinIce = $derived.by(() => {
    const { snapshot, puzzle } = this.sitting;
    if (snapshot.together || puzzle) return false;
    if (isGuided(snapshot)) return snapshot.note === 'floes';
    return this.view.whole_floes.length <= Math.min(FEW_FLOES, this.floes.length / 2);
  });

  /** Whether the viewer is to tap a hole or a floe. It lasts while her move is shown. */
  readonly #isChoosing = $derived.by(() => {
    const { snapshot, puzzle, unasked } = this.sitting;
    const isHers = snapshot.moves.length > 0 && this.view.seat === snapshot.seat;
    return !!puzzle || (isHers && snapshot.view.phase !== 'roll' && !unasked);
  });

  readonly camera = new Camera(
    () => this.grid.box,
    () => this.sitting.mode === 'play',
    () => this.#isChoosing,
  );

  /** The mood of the player on turn, which the guide shares. */
  mood = $state<Mood>('calm');
  /** What the guide says of the happening on show. It lasts until the next player, or the next snapshot. */
  comment: Prompt | null = $derived(this.afresh(null));
  /** The hole that has the keyboard's focus. */
  focused = $state.raw<Hole | null>(null);
  /** The faces that flash by while the dice tumble. */
  tumbling = $state.raw<{ white: Face; blue: Face } | null>(null);
  /** The hole that is being hacked, and how many blows it has had. */
  crack = $state.raw<{ hole: Hole; blows: number } | null>(null);
  rod = $state.raw<{ from: Hole; to: Hole; stage: 'up' | 'down' | 'bite' } | null>(null);

  /** The game is over, and the ice is off: what lay under each hole that nobody fished. */
  unveiled = $state.raw<Record<string, number[]> | null>(null);

  /** Where a hole is, or the anchor of a floe. */
  pointOf(target: string): Point {
    return this.floes.find(({ letter }) => letter === target)?.anchor ?? this.grid.named[target];
  }

  moodOf(seat: number): Mood {
    const { over, winners } = this.sitting.snapshot;
    if (over) return winners.includes(seat) ? 'joy' : 'brave';
    return seat === this.view.seat ? this.mood : 'calm';
  }
}
