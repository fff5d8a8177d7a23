/** Her bests, and her share of good choices, from her games in the order in which she played them. */
import { sum } from '$shared/numbers';

export interface Outcome {
  key: string;
  edition: string;
  help: number;
  score: number;
  lead: number;
  good: number;
  counted: number;
  /** Which way of grading gave those two. */
  measure: number;
}

type Graded = Pick<Outcome, 'good' | 'counted' | 'measure'>;

/** A share of fewer choices says more of luck than of her. */
const FEWEST_POOLED = 15;
const MOST_POOLS = 6;

/** Like is measured with like: in one edition, and with the same help. A best is 0 until she has one. */
export function bestsOf(outcomes: Outcome[], like: Pick<Outcome, 'edition' | 'help'>) {
  const alike = outcomes.filter(({ edition, help }) => edition === like.edition && help === like.help);
  const most = (figure: 'score' | 'lead' | 'good') =>
    alike.reduce((top, one) => Math.max(top, one[figure]), 0);
  return { score: most('score'), lead: most('lead'), good: most('good') };
}

/** Her help changes as she grows, and her bests with any earlier help stay on show, after those with this one. */
export function helpsToShow(outcomes: Outcome[], like: Pick<Outcome, 'edition' | 'help'>): number[] {
  const helps = outcomes.filter(({ edition }) => edition === like.edition).map(({ help }) => help);
  return [...new Set([like.help, ...helps.reverse()])];
}

/** Whether this game's score was above all those before it. A first game has nothing to beat. */
export function isBestYet(outcomes: Outcome[], key: string): boolean {
  const at = outcomes.findIndex((outcome) => outcome.key === key);
  const before = at < 0 ? 0 : bestsOf(outcomes.slice(0, at), outcomes[at]).score;
  return before > 0 && outcomes[at].score > before;
}

/**
 * How many choices in ten were good, for a few runs of games from her first to her last. A stricter measure would
 * make her seem to get worse, so each by which she has made enough choices has a row of its own, the latest first.
 */
export function growthOf(outcomes: Graded[]): number[][] {
  const measures = [...new Set(outcomes.map(({ measure }) => measure))].sort((one, other) => other - one);
  const rows = measures.map((each) => sharesOf(outcomes.filter(({ measure }) => measure === each)));
  return rows.filter(({ length }) => length > 0);
}

function sharesOf(outcomes: Graded[]): number[] {
  const size = Math.max(FEWEST_POOLED, sum(outcomes.map(({ counted }) => counted)) / (MOST_POOLS + 0.5));
  const pools: { good: number; counted: number }[] = [];
  let open = { good: 0, counted: 0 };
  for (const { good, counted } of outcomes) {
    open = { good: open.good + good, counted: open.counted + counted };
    if (open.counted < size) continue;
    pools.push(open);
    open = { good: 0, counted: 0 };
  }
  // Her latest games are too few to stand alone, so they join those before.
  const last = pools.pop();
  if (last) pools.push({ good: last.good + open.good, counted: last.counted + open.counted });
  return pools.map(({ good, counted }) => Math.round((10 * good) / counted));
}
