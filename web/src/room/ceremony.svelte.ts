import { announce } from '$shared/announce';
import type { Snapshot } from '$shared/api';
import { unaidedSeats } from '$shared/live/unaided';
import { sum } from '$shared/numbers';
import { pace } from '$shared/pace';
import { play } from '$shared/sound';
import { hush, say, speak } from '$shared/speech';
import {
  nameOf,
  racePrompt,
  winnersPrompt,
  type Verdict,
  type GameParts,
  type Mood,
  type Prompt,
  type Trophy,
} from '$shared/table';
import { t, textOf } from '$shared/text';

const COUNT_MS = 560;
/** A big haul is counted faster than a voice can follow, so that it takes no longer than this. */
const LONGEST_COUNT_MS = 11_000;
const LONGEST_SENTENCE_MS = 6000;
const SEND_IT: Prompt = { id: 'link-end-prompt', picture: 'common/letter' };

/** The end of a game, step by step: why it ended, everybody's catch counted aloud, and why the winner won. */
export class Ceremony {
  readonly trophies: Trophy[][];
  /** How many of each seat's trophies are counted. */
  counted: number[];
  counting = $state<number | null>(null);
  prompt: Prompt;
  readonly verdict: Verdict;
  /** The seats that played by themselves, and with no hint. */
  readonly unaided: number[];
  isDecided = $state(false);
  /** Until the winner has been named, an impatient second tap must not start the next game. */
  isTold = $state(false);
  #isStopped = false;
  readonly #snapshot: Snapshot;
  readonly #guessers: number[];

  constructor(snapshot: Snapshot, parts: GameParts, bestGuessers: number[]) {
    this.#snapshot = snapshot;
    this.#guessers = bestGuessers;
    this.unaided = unaidedSeats(snapshot);
    this.verdict = racePrompt(snapshot) ?? parts.verdict(snapshot);
    // A team's goal is a number of catches, whatever each would be worth.
    this.trophies = snapshot.players.map((_, seat) =>
      parts.trophies(snapshot.view, seat).map((one) => (snapshot.race ? { ...one, points: 1 } : one)),
    );
    this.counted = $state(this.trophies.map(() => 0));
    this.prompt = $state.raw(racePrompt(snapshot) ?? parts.ending(snapshot));
  }

  get mood(): Mood {
    if (!this.isDecided) return 'calm';
    return this.#snapshot.winners.length > 0 ? 'joy' : 'brave';
  }

  pointsOf(seat: number): number {
    return sum(this.trophies[seat]!.slice(0, this.counted[seat]).map(({ points }) => points));
  }

  scoreOf(seat: number): string {
    const { game, race } = this.#snapshot;
    return t(race ? 'team-share' : `game-score-${game}`, { count: this.pointsOf(seat) });
  }

  /** `isToSend` says whether somebody far away has yet to be sent this ending. */
  async run(isToSend: () => boolean): Promise<void> {
    const { players, winners } = this.#snapshot;
    await this.#tell(this.prompt, 1800);
    for (const [seat, player] of players.entries()) {
      this.counting = seat;
      await this.#tell({ id: 'ending-counting', params: { name: nameOf(player) } }, 700);
      await this.#count(seat);
      announce(`${nameOf(player)}: ${this.scoreOf(seat)}`);
    }
    this.counting = null;
    pace.resume();
    if (this.#isStopped) return;
    this.isDecided = true;
    play(winners.length > 0 ? 'win' : 'bubble');
    await this.#tell(winnersPrompt(this.#snapshot), 2200);
    this.isTold = true;
    await this.#tell(this.verdict, 3200);
    if (this.unaided.length > 0) {
      const names = this.unaided.map((seat) => nameOf(players[seat]));
      await this.#tell({ id: 'unaided-praise', params: { names }, picture: 'common/by-myself' }, 3200);
    }
    if (this.#guessers.length > 0) {
      const names = this.#guessers.map((seat) => nameOf(players[seat]));
      await this.#tell({ id: 'guess-praise', params: { names }, picture: 'common/star' }, 3200);
    }
    pace.resume();
    await this.#tell(isToSend() ? SEND_IT : this.#farewell, 0);
  }

  noteSent(): void {
    if (this.prompt === SEND_IT) void this.#tell(this.#farewell, 0);
  }

  skip(): void {
    if (this.isDecided) return;
    hush();
    pace.skip();
  }

  stop(): void {
    this.#isStopped = true;
    hush();
    pace.resume();
  }

  get #farewell(): Prompt {
    const isWon = this.#snapshot.winners.length > 0;
    return isWon ? { id: 'ending-well-played', picture: 'common/medal' } : winnersPrompt(this.#snapshot);
  }

  async #count(seat: number): Promise<void> {
    const { length } = this.trophies[seat]!;
    const ms = Math.min(COUNT_MS, LONGEST_COUNT_MS / length);
    for (let at = 1; at <= length && !this.#isStopped; at++) {
      this.counted[seat] = at;
      play('count', at);
      if (!pace.skipping && (ms === COUNT_MS || at === length)) void say(String(this.pointsOf(seat)));
      await pace.wait(ms);
    }
    await pace.wait(400);
  }

  async #tell(prompt: Prompt, ms: number): Promise<void> {
    if (this.#isStopped) return;
    this.prompt = prompt;
    announce(textOf(prompt));
    if (pace.skipping) return;
    await Promise.all([
      pace.wait(ms),
      Promise.race([speak(prompt.id, prompt.params), pace.wait(LONGEST_SENTENCE_MS)]),
    ]);
  }
}
