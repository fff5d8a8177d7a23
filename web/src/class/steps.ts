/** How a lesson's steps and their answers are shown, on every screen alike. */
import { insist, type Schema } from '$shared/api';
import { hasText, t, textOf, type Phrase } from '$shared/text';
import { oddsOf, type Odds } from '$shared/dice/requests';
import type { Answer, Line } from '$shared/dice/line';
import type { Step } from './lessons/lessons';

export type Vote = Schema['Vote'];
export type Throws = Schema['Throws'];
type Cast = Schema['Cast'];

const WORDS: Record<string, string> = {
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
const COLOURS = ['pink', 'green', 'blue', 'yellow', 'purple', 'orange'];

export const subjectOf = (step: Vote): string | undefined => SUBJECTS[step.words];
export const hasSubject = (step: Vote): boolean => !!((step.cast && !step.other) || subjectOf(step));
export const iconOf = (step: Step): string => ICONS[step.kind];
/** A jellyfish keeps its colour from the guess to the throws. */
export const colourOf = (size: number): string => COLOURS[(size - 1) % COLOURS.length];

const ownText = (text: string): Phrase => ({ id: 'class-own-text', params: { text } });
const castPhrase = ({ dice, size, rule }: Cast): Phrase => ({
  id: 'class-cast',
  params: { count: dice, size, rule },
});

export function titleOf(step: Step): string {
  if (step.kind === 'watch') return t(`lab-title-${step.experiment}`);
  if (step.kind !== 'vote' && step.kind !== 'throw') return t(`class-step-${step.kind}`);
  if (step.kind === 'vote' && step.ask) return step.ask;
  if (hasText(`class-step-${step.words}`)) return t(`class-step-${step.words}`);
  if (step.kind === 'throw') return textOf(castPhrase(step.cast));
  const casts = [step.cast, step.other].flatMap((cast) => (cast ? textOf(castPhrase(cast)) : []));
  return t(`class-about-${step.about}`, { casts: casts.join(' / ') });
}

/** The question, or the task. */
export function lineOf(step: Vote | Throws): Line {
  if (step.kind === 'throw') {
    const { size, rule } = step.cast;
    const id = step.chart === 'catches' && rule !== 'sum' ? 'class-throw-cast' : `class-throw-${step.chart}`;
    return { id, params: { count: step.times, size, rule }, picture: iconOf(step) };
  }
  const picture = subjectOf(step) ?? iconOf(step);
  if (step.ask) return { ...ownText(step.ask), picture };
  if (hasText(`class-ask-${step.words}`)) return { id: `class-ask-${step.words}`, picture };
  return { id: `class-question-${step.about}`, params: { ...step.cast }, picture };
}

/** A teacher's question has either only answers that we have pictures for, or only her own. */
export const hasOwnAnswers = ({ ask, about, answers }: Vote): boolean =>
  !!ask && !about && !answers.every((answer) => Object.keys(WORDS).includes(answer));

export function answerOf(step: Vote, value: string): Answer<string> {
  if (hasOwnAnswers(step)) return { value, label: ownText(value), picture: '' };
  const cast = value === 'first' ? step.cast : value === 'second' ? step.other : null;
  if (cast) return { value, label: castPhrase(cast), picture: `jelly/jelly-${colourOf(cast.size)}` };
  const [hits, count] = value.split('/');
  if (count) return { value, label: { id: 'lab-score', params: { hits, count } }, picture: '' };
  const [, kind, digits] = /^(?:(\w+)-)?(\d+)$/.exec(value) ?? [];
  if (!digits) {
    const isChange = step.answers.includes('bigger');
    const picture =
      OWN_WORDS[step.words]?.[value] ?? (value === 'same' && !isChange ? 'lab/same' : WORDS[value]);
    return { value, label: { id: `class-answer-${value}` }, picture };
  }
  const number = Number(digits);
  const label = { id: 'lab-number', params: { number } };
  if (kind === 'face') return { value, label, picture: `common/die-${number}` };
  if (kind === 'size') return { value, label, picture: `jelly/jelly-${colourOf(number)}`, dots: number };
  return { value, label, picture: step.answers.length > 4 ? '' : 'lab/dice-2', dots: step.cast ? 0 : number };
}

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
