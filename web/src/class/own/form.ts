/** What the step editor holds, and how that is made from a step and into one. */
import type { Cast } from '$shared/dice/requests';
import { textOf } from '$shared/text';
import type { Step } from '../lessons/lessons';
import { hasOwnAnswers, lineOf, type Throws, type Vote } from '../steps';
import type { StepTable } from './requests';

export type Kind = 'cast' | 'typed' | 'throw' | 'watch' | 'tables' | 'ours';

export interface Row {
  answer: string;
  myth: string;
}

export interface Form {
  kind: Kind;
  about: NonNullable<Vote['about']>;
  cast: Cast;
  other: Cast;
  /** Her words for a question about a cast, which only a file can give. */
  reworded: string;
  ask: string;
  /** The picture of a typed question. One of ours, or a file, may come with it. */
  subject: Cast | null;
  /** The answers are ours, with pictures, so they are not typed. */
  isReady: boolean;
  rows: Row[];
  /** The place of the right answer. */
  right: number | null;
  isGuess: boolean;
  times: number;
  chart: Throws['chart'];
  experiment: string;
  /** `GAME EDITION`, or `casts` for the step that pools the games, or nothing if she is to choose in class. */
  box: string;
  ours: Step | null;
}

export const LONGEST_QUESTION = 160;
export const LONGEST_ANSWER = 40;
export const MOST_ANSWERS = 12;
export const MOST_THROWS = 60;

export const READY_SETS = {
  yes: ['yes', 'no'],
  sure: ['sure', 'possible', 'impossible'],
  bigger: ['bigger', 'same', 'smaller'],
  face: [1, 2, 3, 4, 5, 6].map((face) => `face-${face}`),
};

export const rowsOf = (answers: readonly string[]): Row[] => answers.map((answer) => ({ answer, myth: '' }));

export const blankForm = (cast: Cast = { rule: 'sum', dice: 1, size: 5 }): Form => ({
  kind: 'cast',
  about: 'how-sure',
  cast: { ...cast },
  other: { ...cast, dice: cast.dice === 2 ? 1 : 2 },
  reworded: '',
  ask: '',
  subject: null,
  isReady: true,
  rows: rowsOf(READY_SETS.yes),
  right: null,
  isGuess: false,
  times: 10,
  chart: 'catches',
  experiment: 'sure',
  box: 'jelly quick',
  ours: null,
});

export const castOf = (step: Step | undefined): Cast | undefined =>
  step && 'cast' in step ? (step.cast ?? undefined) : undefined;

export function formOf(step: Step): Form {
  const form = blankForm(castOf(step));
  if (step.kind === 'throw') return { ...form, kind: 'throw', times: step.times, chart: step.chart };
  if (step.kind === 'watch') return { ...form, kind: 'watch', experiment: step.experiment };
  if (step.kind !== 'vote') {
    const box = step.kind === 'casts' ? 'casts' : step.game ? `${step.game} ${step.edition}` : '';
    return { ...form, kind: 'tables', box };
  }
  const { about, ask, answers, right, wrong } = step;
  const isGuess = step.is_guess && about !== 'how-many';
  if (about) return { ...form, about, other: { ...(step.other ?? form.other) }, reworded: ask, isGuess };
  return {
    ...form,
    kind: 'typed',
    ask: textOf(lineOf(step)),
    subject: step.cast && { ...step.cast },
    isReady: !hasOwnAnswers(step) && answers.some((answer) => /^\D/.test(answer)),
    rows: answers.map((answer) => ({
      answer,
      myth: wrong.find((each) => each.answer === answer)?.myth ?? '',
    })),
    right: right ? answers.indexOf(right) : null,
    isGuess,
  };
}

/** If it was made from a step, the engine says whether our `words` for that still hold. */
export function tableOf(form: Form, from?: Step): StepTable {
  const { about, cast, other, isGuess: is_guess, times, chart } = form;
  const words = from && 'words' in from ? from.words : '';
  switch (form.kind) {
    case 'cast':
      return { kind: 'vote', words, ask: form.reworded, about, cast, other, is_guess };
    case 'typed': {
      const isOurs = from?.kind === 'vote' && words && keepsOurWords(form, from);
      return { ...typedTable(form), ...(isOurs && { words, ask: '' }) };
    }
    case 'throw': {
      // A chart of totals has no jellyfish, so every throw counts alike.
      const dice = chart === 'faces' ? 1 : cast.dice;
      const thrown = chart === 'catches' ? cast : { rule: 'sum', dice, size: dice };
      return {
        kind: 'throw',
        words,
        cast: thrown,
        times,
        chart: chart === 'totals' && dice === 1 ? 'faces' : chart,
      };
    }
    case 'watch':
      return { kind: 'watch', experiment: form.experiment };
    case 'tables': {
      const [game, edition] = form.box.split(' ');
      return form.box === 'casts' ? { kind: 'casts' } : { kind: 'tables', game, edition };
    }
    case 'ours':
      return { ...form.ours };
  }
}

function keepsOurWords(form: Form, step: Vote): boolean {
  const gist = ({ ask, subject, rows, right }: Form) =>
    JSON.stringify([ask, subject, rows.map(({ answer }) => answer), right]);
  return gist(form) === gist(formOf(step));
}

/** An answer that she has left empty is left out. */
function typedTable({ ask, subject, rows, right, isGuess }: Form): StepTable {
  const given = rows.filter(({ answer }) => answer.trim());
  const marked = given.find((row) => row === rows[right ?? -1]);
  return {
    kind: 'vote',
    ask,
    cast: subject,
    answers: given.map(({ answer }) => answer),
    right: marked?.answer ?? '',
    wrong: marked && !isGuess ? given.filter((row) => row !== marked && row.myth) : [],
    is_guess: isGuess,
  };
}
