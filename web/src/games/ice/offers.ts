import { apart, type Grid, type Hole } from './grid';
import type { Aids, View } from './types';

export type Verb = 'place' | 'step' | 'hack' | 'fish' | 'melt' | 'mend' | 'freeze' | 'thaw';

/** What a tap on a hole does. */
export interface Offer {
  verb: Verb;
  run: string[];
  /** A far walk that is possible while the tools are in hand, and so is lit only faintly. */
  isAside?: boolean;
}

export interface Choices {
  grid: Grid;
  view: View;
  moves: readonly string[];
  aids: Aids;
}

export const verbOf = (move: string) => move.split(' ')[0];
export const targetOf = (move: string) => move.split(' ')[1] ?? '';

export function standingOn({ grid, view }: Pick<Choices, 'grid' | 'view'>): Hole | undefined {
  return grid.named[view.figures[view.seat]];
}

/** The hacking and fishing that can gain something. */
export function workIn({ moves, aids }: Pick<Choices, 'moves' | 'aids'>): string[] {
  return moves.filter((move) => ['hack', 'fish'].includes(verbOf(move)) && !aids.useless.includes(move));
}

export function canWalk({ moves }: Pick<Choices, 'moves'>): boolean {
  return moves.some((move) => verbOf(move) === 'step');
}

/** Whether a hole is free, and no more holes away than she has dots. */
export function isWithinWalk(choices: Choices, hole: Hole): boolean {
  const { figures, melted, dots } = choices.view;
  const isFree = !figures.includes(hole.name) && !melted.includes(hole.floe);
  return isFree && apart(standingOn(choices)!, hole) <= dots;
}

/** The holes that a move is about: one, or all of a floe's. */
export function holesOf(grid: Grid, move: string): Hole[] {
  const target = targetOf(move);
  return grid.floes.get(target) ?? (target in grid.named ? [grid.named[target]] : []);
}

/** What is worth tapping, by hole. Unless she is walking, the holes beside her are kept for the tools. */
export function offersOf(choices: Choices, isWalking: boolean): Map<string, Offer> {
  const { grid, moves, aids } = choices;
  const offers = new Map<string, Offer>();
  const here = standingOn(choices);
  if (here && canWalk(choices)) {
    for (const [hole, run] of Object.entries(aids.routes)) {
      if (isWalking) offers.set(hole, { verb: 'step', run });
      else if (apart(here, grid.named[hole]) > 1) offers.set(hole, { verb: 'step', run, isAside: true });
    }
  }
  for (const move of isWalking ? [] : moves) {
    const verb = verbOf(move) as Verb;
    if (verb === 'step' || aids.useless.includes(move)) continue;
    for (const { name } of holesOf(grid, move)) offers.set(name, { verb, run: [move] });
  }
  return offers;
}

/** A puzzle lights its options, whatever they are worth. */
export function offersAmong(grid: Grid, moves: readonly string[]): Map<string, Offer> {
  return new Map(
    moves.flatMap((move) =>
      holesOf(grid, move).map(({ name }) => [name, { verb: verbOf(move) as Verb, run: [move] }]),
    ),
  );
}

/** The move that a tap on an unlit hole most likely meant, for the engine to say what is wrong with it. */
export function meantBy(choices: Choices, hole: Hole, isWalking: boolean): string {
  const { view } = choices;
  const { name, floe } = hole;
  const here = standingOn(choices);
  if (!here) return `place ${name}`;
  if (view.phase === 'weather' && view.blue?.symbol === 'drop') return `melt ${floe}`;
  if (view.phase === 'weather') return `freeze ${name}`;
  const symbol = view.white?.symbol;
  if (symbol === 'hack' || symbol === 'fish') return `${symbol} ${name}`;
  if (symbol !== 'any' || isWalking || apart(here, hole) > 1) return `step ${name}`;
  return view.hacked.includes(name) ? `fish ${name}` : `hack ${name}`;
}
