/** How a lesson's steps and their answers are shown, on every screen alike. */
import { insist, type Schema } from '$shared/api';
import { isVoiceRemote } from '$shared/speech';
import { hasText, t, textOf, type Phrase } from '$shared/text';
import { oddsOf, type Odds } from '$shared/dice/requests';
import type { Answer, Line } from '$shared/dice/line';
import type { Step } from './lessons/lessons';

export type Vote = Schema['Vote'];
export type Throws = Schema['Throws'];
type Cast = Schema['Cast'];

export interface VoteAnswer extends Answer<string> {
  /** It is drawn as one of these, and its label is only spoken. */
  cast?: Cast;
  fraction?: { hits: string; count: string };
}

const WORDS: Record<string, string> = {
  yes: 'class/yes',
  no: 'class/no',
  sure: 'lab/always',
  possible: 'lab/sometimes',
  impossible: 'lab/never',
  bigger: 'class/bigger',
  same: 'class/same',
  smaller: 'class/smaller',
};
/** The pictures of words that mean something else in one step. */
const OWN_WORDS: Record<string, Record<string, string> | undefined> = {
  due: { bigger: 'lab/six-more', same: 'lab/six-same', smaller: 'lab/six-less' },
  side: { same: 'class/see-saw' },
  likelier: { same: 'class/see-saw' },
};
/** What a question is about, where that is no jellyfish. */
const SUBJECTS: Record<string, string | undefined> = {
  night: 'class/night',
  rain: 'class/rain',
  whale: 'class/whale',
  three: 'common/die-3',
  nine: 'common/die-unthrown',
  few: 'common/die-unthrown',
  due: 'lab/six-asleep',
  winner: 'lab/dice-2',
};
const ICONS: Record<Step['kind'], string> = {
  gather: 'common/icon-qr',
  vote: 'lab/flag',
  throw: 'common/dice',
  watch: 'common/icon-tv',
  tables: 'common/icon-people',
  casts: 'common/icon-chart',
  end: 'common/star',
};
/** The other answers that need no reading. `lessons/written.py` has the same. */
const NUMBERED = /^(size-([1-9]|[1-3]\d|4[0-8])|face-[1-6]|(0|[1-9]\d{0,2})(\/[1-9]\d{0,2})?)$/;
/** Of a teacher's own answers, by their places. */
export const MARKS = [
  ...['red', 'teal', 'violet', 'orange', 'lime', 'rose'].map((colour) => `common/badge-${colour}`),
  ...['cross', 'moon', 'arch', 'bolt', 'bow', 'drop'].map((shape) => `class/mark-${shape}`),
];
const MOST_DOTS = 15;
const COLOURS = ['pink', 'green', 'blue', 'yellow', 'purple', 'orange'];

export const subjectOf = (step: Vote): string | undefined => SUBJECTS[step.words];
export const hasSubject = (step: Vote): boolean => !!((step.cast && !step.other) || subjectOf(step));
export const iconOf = (step: Step): string => ICONS[step.kind];
/** A jellyfish keeps its colour from the guess to the throws. */
export const colourOf = (size: number): string => COLOURS[(size - 1) % COLOURS.length];

const ownText = (text: string): Phrase => ({ id: 'class-own-text', params: { text } });
export const castPhrase = ({ dice, size, rule }: Cast): Phrase => ({
  id: 'class-cast',
  params: { count: dice, size, rule },
});

export function titleOf(step: Step): string {
  if (step.kind === 'watch') return t(`lab-title-${step.experiment}`);
  if (step.kind !== 'vote' && step.kind !== 'throw') return t(`class-step-${step.kind}`);
  if (step.kind === 'vote' && step.ask) return step.ask;
  if (hasText(`class-step-${step.words}`)) return t(`class-step-${step.words}`);
  if (step.kind === 'throw' && step.chart === 'catches') return textOf(castPhrase(step.cast));
  if (step.kind === 'throw') return t('class-about-totals', { count: step.cast.dice });
  const casts = [step.cast, step.other].flatMap((cast) => (cast ? textOf(castPhrase(cast)) : []));
  return t(`class-about-${step.about}`, { casts: casts.join(' / ') });
}

function taskOf({ chart, cast }: Throws): string {
  if (chart === 'catches' && cast.rule !== 'sum') return 'class-throw-cast';
  if (chart !== 'totals' || cast.dice === 2) return `class-throw-${chart}`;
  return cast.dice === 1 ? 'class-throw-faces' : 'class-throw-dice';
}

/** The question, or the task. What a teacher has typed is not sent to an online voice. */
export function lineOf(step: Vote | Throws): Line {
  if (step.kind === 'throw') {
    const { size, rule } = step.cast;
    return { id: taskOf(step), params: { count: step.times, size, rule }, picture: iconOf(step) };
  }
  const picture = subjectOf(step) ?? iconOf(step);
  if (step.ask)
    return { ...ownText(step.ask), picture, aloud: isVoiceRemote() ? { id: 'class-listen' } : undefined };
  if (hasText(`class-ask-${step.words}`)) return { id: `class-ask-${step.words}`, picture };
  return { id: `class-question-${step.about}`, params: { ...step.cast }, picture };
}

const isWord = (answer: string): boolean => Object.hasOwn(WORDS, answer);

/** A teacher's question has either only answers that we can draw, or only her own. */
export const hasOwnAnswers = ({ ask, about, answers }: Vote): boolean =>
  !!ask && !about && !answers.every((answer) => isWord(answer) || NUMBERED.test(answer));

export function answerOf(step: Vote, value: string): VoteAnswer {
  if (hasOwnAnswers(step))
    return { value, label: ownText(value), picture: MARKS[step.answers.indexOf(value)] };
  const cast = value === 'first' ? step.cast : value === 'second' ? step.other : null;
  if (cast) return { value, label: castPhrase(cast), picture: `jelly/jelly-${colourOf(cast.size)}`, cast };
  const [hits, count] = value.split('/');
  const fraction = { hits, count };
  if (count) return { value, label: { id: 'lab-score', params: fraction }, picture: '', fraction };
  const [, kind, digits] = /^(?:(\w+)-)?(\d+)$/.exec(value) ?? [];
  if (!digits) {
    const isChange = step.answers.includes('bigger');
    const picture =
      OWN_WORDS[step.words]?.[value] ?? (value === 'same' && !isChange ? 'lab/same' : WORDS[value]);
    const id = value === 'same' && isChange ? 'lab-due-chance-same' : `class-answer-${value}`;
    return { value, label: { id }, picture };
  }
  const number = Number(digits);
  const label = { id: 'lab-number', params: { number } };
  if (kind === 'face') return { value, label, picture: `common/die-${number}` };
  const dots = number <= MOST_DOTS ? number : 0;
  if (kind === 'size') return { value, label, picture: `jelly/jelly-${colourOf(number)}`, dots };
  const picture = step.ask || step.answers.length > 4 ? '' : 'lab/dice-2';
  return { value, label, picture, dots: step.about ? 0 : dots };
}

/** The least height of a vote's answers on a page that scrolls. */
export const roomFor = (step: Vote): string =>
  `${hasOwnAnswers(step) ? 2.2 * step.answers.length : step.other ? 16 : 0}em`;

export const wordsOf = (step: Vote, value: string): string => textOf(answerOf(step, value).label);

/** A game in which a try is not a throw for one catch has its own words for it. */
export function idInGame(game: string | null, id: string): string {
  const own = `class-game-${game}-${id.replace(/^class-/, '')}`;
  return hasText(own) ? own : id;
}

export const inWordsOf = (game: string | null, id: string): string => t(idInGame(game, id));

const odds = new Map<string, Promise<Odds>>();

export function oddsFor({ cast }: Throws): Promise<Odds> {
  const key = `${cast.rule} ${cast.dice} ${cast.size}`;
  if (!odds.has(key))
    odds.set(
      key,
      insist(() => oddsOf(cast)),
    );
  return odds.get(key)!;
}
