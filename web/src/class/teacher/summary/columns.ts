/** The columns of the summary's tables. Each has a cell for every pupil, in the results' order. */
import type { Schema } from '$shared/api';
import { sum } from '$shared/numbers';
import { t } from '$shared/text';
import { inWordsOf, titleOf, wordsOf, type Throws, type Vote } from '../../steps';
import { dayWords } from '../../days';
import { lessonOrTables, scoreOf, type Mark } from '../marks';

export interface Cell {
  text: string;
  mark?: Mark;
  /** Why there is no result. */
  lacks?: 'absent' | 'unanswered';
}

export interface Column {
  /** It stands in `data-column`. */
  name: string;
  title: string;
  cells: Cell[];
}

type Work = Schema['PupilsWork'];

const lacking = (lacks: Cell['lacks']): Cell => ({ text: t(`thinking-mark-${lacks}`), lacks });
const share = (part: number, whole: number): Cell => ({ text: whole ? scoreOf(part, whole) : '–' });

function scoreCell({ came, was_absent, right, marked }: Work): Cell {
  if (!came && !was_absent) return { text: '–' };
  return marked ? share(right, marked) : lacking(came ? 'unanswered' : 'absent');
}

function voteColumn(step: Vote, works: Work[]): Column {
  const cells = works
    .map(({ votes }) => votes[step.name])
    .map((vote) => (vote ? { text: wordsOf(step, vote.answer), mark: vote.mark } : lacking('unanswered')));
  return { name: step.name, title: titleOf(step), cells };
}

function throwsColumn(step: Throws, works: Work[]): Column {
  const isHunt = step.chart === 'catches';
  return {
    name: step.name,
    title: `${titleOf(step)}: ${t(isHunt ? 'class-column-caught' : 'class-column-throws')}`,
    cells: works
      .map(({ tallies }) => tallies[step.name])
      .map(({ throws, hits }) => (isHunt ? share(hits, throws) : { text: `${throws}` })),
  };
}

const gameColumn = ({ game, pupils }: Schema['TablesResult']): Column => ({
  name: 'tables',
  title: `${t(`game-name-${game}`)}: ${inWordsOf(game, 'class-column-caught')}`,
  cells: pupils.map(({ caught, tries, is_incomplete }) => ({
    text: scoreOf(caught, tries) + (is_incomplete ? ' *' : ''),
  })),
});

const scoreColumn = (cells: Cell[]): Column => ({ name: 'score', title: t('thinking-right-answers'), cells });

function experimentColumns(finished: number[], count: number): Column[] {
  const cells = finished.map((part) => share(part, count));
  return count ? [{ name: 'experiments', title: t('thinking-experiments'), cells }] : [];
}

const isScored = ({ pupils }: Schema['Section']): boolean => pupils.some(({ marked }) => marked);

export function lessonColumns(section: Schema['Section']): Column[] {
  const { steps, experiments, tables, pupils: works } = section;
  return [
    ...(isScored(section) ? [scoreColumn(works.map(scoreCell))] : []),
    ...steps.map(({ step }) => (step.kind === 'vote' ? voteColumn(step, works) : throwsColumn(step, works))),
    ...experimentColumns(
      works.map(({ finished }) => finished.length),
      experiments.length,
    ),
    ...tables.map(gameColumn),
  ];
}

function checkColumns({ checks, pupils }: Schema['Results']): Column[] {
  return checks.flatMap(({ is_for_little, pupils: compared }) =>
    (['before', 'after'] as const).map((when) => ({
      name: when,
      title: `${t(`thinking-${when}`)}, ${ageOf(is_for_little)}`,
      cells: pupils
        .map(({ id }) => compared.find(({ pupil }) => pupil === id)?.[when])
        .map((score) => share(score?.right ?? 0, score?.answered ?? 0)),
    })),
  );
}

export const ageOf = (isLittle: boolean): string => t('thinking-age', { little: isLittle ? 'yes' : 'no' });

export function termColumns(results: Schema['Results']): Column[] {
  const { sections, term } = results;
  return [
    {
      name: 'meetings',
      title: t('thinking-meetings'),
      cells: term.map(({ meetings, missed }) => share(meetings, meetings + missed)),
    },
    scoreColumn(term.map(({ right, marked }) => share(right, marked))),
    ...experimentColumns(
      term.map(({ finished }) => finished),
      sum(sections.map(({ experiments }) => experiments.length)),
    ),
    ...checkColumns(results),
  ];
}

export const scoreColumns = (sections: Schema['Section'][]): Column[] =>
  sections.filter(isScored).map(({ meeting, lesson, day, pupils }) => ({
    name: `meeting-${meeting}`,
    title: `${lessonOrTables(lesson)} · ${dayWords(day, 'short')}`,
    cells: pupils.map(scoreCell),
  }));
