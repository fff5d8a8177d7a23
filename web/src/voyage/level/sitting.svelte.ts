import { COLOURS, type Snapshot } from '$shared/api';
import type { Hint } from '$shared/coach';
import { Remarks } from '$shared/live/remarks.svelte';
import { profileName, type Profile } from '$shared/profiles';
import { play } from '$shared/sound';
import type { Prompt, Sitting } from '$shared/table';
import { LocalSitting } from '$shared/table/local-sitting';
import type { Judged } from '$shared/table/sitting';
import type { Trial } from './trial.svelte';

export const REMARK_MS = 2500;

/** One puzzle as a sitting, so that it is played on the game's own table. Its moves are the puzzle's options. */
export class PuzzleSitting extends LocalSitting implements Sitting {
  readonly mode = 'play';
  readonly #trial: Trial;
  readonly #profile: Profile;
  readonly #remarks = new Remarks();

  constructor(trial: Trial, profile: Profile) {
    super();
    this.#trial = trial;
    this.#profile = profile;
    this.showPosition();
  }

  get busy(): boolean {
    return this.playback.isPerforming;
  }

  get moves(): string[] {
    const trial = this.#trial;
    return (trial.now.phase === 'meet' ? trial.puzzle.options : trial.open).map(({ name }) => name);
  }

  get puzzle(): Judged[] {
    const trial = this.#trial;
    if (!trial.showsWorking || trial.now.phase === 'showing') return [];
    const shown = trial.chosen ? [trial.chosen] : trial.puzzle.options;
    return shown.map((option) => ({ move: option.name, ...option.working!, mark: trial.markOf(option) }));
  }

  get hint(): Hint | null {
    const option = this.#trial.pointedAt;
    return option ? { moves: [option.name], reason: option.why, chance: null, secret: false } : null;
  }

  get remark(): Prompt {
    return this.#remarks.current ?? this.#trial.line;
  }

  /** A child who sees what to do need not wait to be asked. */
  send(move: string): void {
    const trial = this.#trial;
    if (trial.now.phase === 'meet') trial.goOn();
    const option = trial.open.find(({ name }) => name === move);
    if (!option) return;
    this.say(null);
    trial.choose(option);
    this.showPosition();
  }

  stop(): void {
    this.playback.stop();
  }

  explain(): void {
    play('no');
    this.say({ id: this.moves.length > 0 ? 'voyage-tap-lit' : 'voyage-tap-on', picture: 'common/arrow' });
  }

  say(remark: Prompt | null): void {
    this.#remarks.say(remark, REMARK_MS);
  }

  /** What her choice has led to, or else the puzzle as it was posed. */
  showPosition(): void {
    this.playback.push(withHer(this.#trial.chosen?.after ?? this.#trial.puzzle.table!, this.#profile));
  }
}

/** A made-up game has strangers in its seats. She takes the first. */
export function withHer(snapshot: Snapshot, profile: Profile): Snapshot {
  const { colour } = profile;
  const friends = COLOURS.filter((other) => other !== colour);
  const players = snapshot.players.map((player, seat) =>
    seat === 0
      ? { ...player, colour, name: profileName(profile), nicknamed: false }
      : { ...player, colour: friends[seat - 1] },
  );
  return { ...snapshot, players };
}
