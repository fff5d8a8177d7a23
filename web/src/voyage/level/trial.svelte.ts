import { randomId } from '$shared/id';
import type { Mood, Prompt } from '$shared/table';
import { hasText } from '$shared/text';
import type { Option, Puzzle, Round, TurnSoFar } from '../requests';

/** `showing` is while her choice is played out. `luck` is told only where it went against the choice. */
type Phase = 'meet' | 'ask' | 'showing' | 'luck' | 'why' | 'done';

/** The hints, in the order in which they come: the idea again, the counting laid out, the answer. */
export const HINTS = { idea: 1, working: 2, answer: 3 };

/** All of a round in play, as JSON, so that a reload neither loses a star nor hides a wrong try. */
export interface RoundSoFar {
  id: string;
  round: Round;
  at: number;
  phase: Phase;
  stars: boolean[];
  /** The options of this puzzle that she has chosen, the latest last. */
  tried: string[];
  hints: number;
  /** Whether the guide is giving the latest hint. */
  isHinting: boolean;
  /** How far she has come in this try at a puzzle on the whole table. */
  played?: TurnSoFar;
}

const UNTRIED = { tried: [], hints: 0, isHinting: false, played: undefined };

export const beginning = (round: Round, phase: 'meet' | 'ask'): RoundSoFar => ({
  ...UNTRIED,
  id: randomId().slice(0, 12),
  round,
  at: 0,
  phase,
  stars: round.puzzles.map(() => false),
});

/** On the whole table there is one option, once she has finished: the way that she played. */
function optionsIn({ round, at, played }: RoundSoFar): Option[] {
  if (!played?.judgement) return round.puzzles[at].options;
  const { is_good, why, luck } = played.judgement;
  return [{ name: played.made.join(), is_best: is_good, why, luck, after: null, working: null, cards: [] }];
}

/** With the star of the choice that is being played out, which she has not been shown yet. */
function starsIn(progress: RoundSoFar): boolean[] {
  const { at, phase, stars, tried, hints } = progress;
  if (phase !== 'showing') return stars;
  const isBest = optionsIn(progress).some(({ name, is_best }) => is_best && name === tried[0]);
  return stars.with(at, isBest && tried.length === 1 && hints < HINTS.answer);
}

/** A star is hers from the tap that earns it. After her first try at the last puzzle, there are no more to earn. */
export function earnedIn(progress: RoundSoFar): { count: number; isFinal: boolean } {
  const { at, stars, tried } = progress;
  return {
    count: starsIn(progress).filter(Boolean).length,
    isFinal: at === stars.length - 1 && tried.length > 0,
  };
}

/** Whether her first try at this puzzle solved it. Nothing, until she has made it. */
export const firstTryIn = (progress: RoundSoFar): boolean | undefined =>
  progress.tried.length > 0 ? starsIn(progress)[progress.at] : undefined;

/** A round of puzzles. A star is for the best option at the first try, unless she was shown it. */
export class Trial {
  now: RoundSoFar;
  readonly #onchange: (progress: RoundSoFar) => void;

  constructor(progress: RoundSoFar, onchange: (progress: RoundSoFar) => void) {
    this.now = $state.raw(progress);
    this.#onchange = onchange;
    this.shown();
  }

  get puzzle(): Puzzle {
    return this.now.round.puzzles[this.now.at];
  }

  /** The guide is telling her something, and waits for the main button. */
  get isTelling(): boolean {
    return this.now.phase !== 'ask' && this.now.phase !== 'showing';
  }

  /** The option that is being played out or explained. */
  get chosen(): Option | undefined {
    const { phase, tried } = this.now;
    return phase === 'ask' ? undefined : optionsIn(this.now).find(({ name }) => name === tried.at(-1));
  }

  /** Those that she may choose now. */
  get open(): Option[] {
    const { phase, tried } = this.now;
    return phase === 'ask' ? this.puzzle.options.filter(({ name }) => !tried.includes(name)) : [];
  }

  get pointedAt(): Option | undefined {
    return this.now.hints >= HINTS.answer ? this.open.find(({ is_best }) => is_best) : undefined;
  }

  /** The counting is laid out as a hint, and once any choice has been played out. */
  get showsWorking(): boolean {
    const { phase, hints } = this.now;
    return hints >= HINTS.working || phase === 'luck' || phase === 'why';
  }

  /** A puzzle on the whole table is announced, counted out and explained on a screen of its own. */
  get isOffTable(): boolean {
    const { hints, isHinting } = this.now;
    return !!this.puzzle.turn && (this.isTelling || (isHinting && hints === HINTS.working));
  }

  /** Right, wrong, or not yet said. */
  markOf(option: Option): 'yes' | 'no' | undefined {
    const isSaid =
      this.now.tried.includes(option.name) && (option !== this.chosen || this.now.phase !== 'showing');
    return !isSaid ? undefined : option.is_best ? 'yes' : 'no';
  }

  get line(): Prompt & { mood: Mood } {
    const { phase, hints, isHinting, played, at, round } = this.now;
    const { level, goal, params, turn } = this.puzzle;
    const { chosen } = this;
    const picture = `voyage/${level}`;
    if (chosen && phase === 'luck')
      return { id: `voyage-luck-${chosen.luck}`, picture: 'common/cheer-luck', mood: 'surprise' };
    const moral = `voyage-moral-${level}`;
    if (phase === 'why' && chosen?.is_best && at + 1 === round.puzzles.length && hasText(moral))
      return { id: moral, picture, mood: 'joy' };
    if (chosen && phase === 'why') {
      const { code, params, picture } = chosen.why;
      const right = chosen.is_best ? 'yes' : 'no';
      return {
        id: `voyage-why-${code}`,
        params: { ...params, right },
        picture,
        mood: chosen.is_best ? 'joy' : 'brave',
      };
    }
    if (turn && phase === 'meet')
      return { id: 'voyage-own', picture: `${turn.start.table.game}/catch`, mood: 'joy' };
    if (played && !isHinting && !(played.judgement && played.made.length === 1))
      return { id: 'voyage-go-on', picture, mood: 'calm' };
    if (phase === 'showing') return { id: 'voyage-watch', picture: 'common/icon-eye', mood: 'calm' };
    if (phase === 'meet' || (isHinting && hints === HINTS.idea))
      return { id: `voyage-tip-${level}`, picture, mood: 'joy' };
    if (isHinting) {
      const counting = turn ? 'voyage-hint-example' : 'voyage-hint-working';
      const id = hints === HINTS.working ? counting : 'voyage-hint-answer';
      return { id, picture: 'common/icon-hint', mood: 'joy' };
    }
    return { id: `voyage-ask-${goal}`, params, picture, mood: 'calm' };
  }

  choose(option: Option): void {
    if (this.open.includes(option))
      this.#change({ phase: 'showing', tried: [...this.now.tried, option.name], isHinting: false });
  }

  /** She has made a move on the whole table. */
  play(played: TurnSoFar): void {
    const tried = [...this.now.tried, played.made.join()];
    this.#change({ played, isHinting: false, ...(played.judgement && { phase: 'showing', tried }) });
  }

  /** Her choice has been played out. */
  shown(): void {
    if (this.now.phase === 'showing' && this.chosen)
      this.#change({ phase: this.chosen.luck ? 'luck' : 'why', stars: starsIn(this.now) });
  }

  hint(): void {
    if (this.now.phase === 'ask')
      this.#change({ hints: Math.min(HINTS.answer, this.now.hints + 1), isHinting: true });
  }

  /** Back to the question, after a hint has been heard. */
  askAgain(): void {
    if (this.now.isHinting) this.#change({ isHinting: false });
  }

  goOn(): void {
    const { phase, at, round, hints, tried } = this.now;
    if (phase === 'meet') this.#change({ phase: 'ask' });
    if (phase === 'luck') this.#change({ phase: 'why' });
    if (phase === 'ask') this.askAgain();
    if (phase !== 'why') return;
    const next = round.puzzles.at(at + 1);
    if (!this.chosen?.is_best)
      this.#change({
        phase: 'ask',
        played: undefined,
        hints: Math.min(HINTS.answer, Math.max(hints, HINTS.idea + tried.length)),
      });
    else if (next) this.#change({ ...UNTRIED, phase: next.turn?.room ? 'meet' : 'ask', at: at + 1 });
    else this.#change({ phase: 'done' });
  }

  #change(change: Partial<RoundSoFar>): void {
    this.now = { ...this.now, ...change };
    this.#onchange(this.now);
  }
}
