/** The two lessons. A text that is a list has one item to a line. */
import { t } from '$shared/text';

export interface Link {
  label: string;
  picture: string;
  to: string[];
}

export interface Step {
  /** Names the texts `lab-step-title-NAME`, `lab-step-do-NAME` and `lab-step-ask-NAME`. */
  name: string;
  minutes: number;
  links: Link[];
}

export interface Lesson {
  /** The ages, as in the address: `#/lab/teacher/5-7`. */
  band: string;
  steps: Step[];
  /** Each names the texts `lab-myth-claim-NAME` and `lab-myth-reply-NAME`. */
  myths: string[];
  further: Link[];
}

const experiment = (name: string): Link => ({
  label: `lab-title-${name}`,
  picture: `lab/story-${name}`,
  to: ['lab', name],
});

const hunt = (edition: string): Link => ({
  label: `edition-name-jelly-${edition}`,
  picture: `jelly/edition-${edition}`,
  to: ['new', 'jelly', edition],
});

const FREE_LAB: Link = { label: 'lab-free', picture: 'common/lab', to: ['lab', 'free', 'sum', '2', '8'] };
const POND: Link = {
  label: 'edition-name-ice-pond',
  picture: 'ice/edition-pond',
  to: ['new', 'ice', 'pond'],
};

export const LESSONS: readonly Lesson[] = [
  {
    band: '5-7',
    steps: [
      { name: 'words', minutes: 4, links: [] },
      { name: 'turtle', minutes: 7, links: [experiment('sure')] },
      { name: 'pairs', minutes: 8, links: [] },
      { name: 'nets', minutes: 7, links: [experiment('more')] },
      { name: 'riddles', minutes: 4, links: [] },
    ],
    myths: ['hard', 'wish', 'never'],
    further: [hunt('quick'), POND, experiment('exact')],
  },
  {
    band: '8-10',
    steps: [
      { name: 'vote', minutes: 3, links: [] },
      { name: 'tally', minutes: 7, links: [] },
      { name: 'ways', minutes: 7, links: [experiment('seven')] },
      { name: 'settle', minutes: 6, links: [FREE_LAB] },
      { name: 'memory', minutes: 4, links: [experiment('due')] },
      { name: 'ticket', minutes: 3, links: [] },
    ],
    myths: ['equal', 'order', 'due', 'promise'],
    further: [experiment('torn'), hunt('torn'), hunt('classic')],
  },
];

/** The minute at which a step starts. */
export function startOf({ steps }: Lesson, index: number): number {
  return steps.slice(0, index).reduce((minutes, step) => minutes + step.minutes, 0);
}

/** The items of a list. A question's answer follows it in brackets. */
export function linesOf(id: string, hidesAnswers: boolean): string[] {
  return t(id)
    .split('\n')
    .map((line) => (hidesAnswers ? line.replace(/\s*\(.*\)$/, '') : line));
}
