import { apart, best, middleOf, type Hole } from './grid';
import { holesOf, standingOn, targetOf, verbOf, workIn, type Choices } from './offers';
import { looksOf } from './pictures';

const WORTH = { open: 3, onWholeFloe: 1.5, closed: 1 };

/**
 * A plain, sensible move for a child who is stuck; for a walk, its last step.
 * It only picks among the moves that were sent, and following it always brings the end nearer.
 */
export function suggest(choices: Choices): string | undefined {
  const { view, moves } = choices;
  if (moves.length < 2) return moves[0];
  if (view.phase === 'place') return start(choices);
  if (view.phase === 'weather') return weather(choices);
  return work(choices) ?? walk(choices) ?? 'done';
}

/** How good it is to stand on a hole: for what lies beside it, or failing that, for how near anything is. */
function judge({ grid, view }: Choices): (spot: Hole) => number {
  const looks = looksOf(view);
  const others = view.figures.filter((_, seat) => seat !== view.seat);
  const hasFish = view.sea.small + view.sea.big > 0;
  const worthOf = ({ name, floe }: Hole) => {
    if (others.includes(name)) return 0;
    if (looks.has(name)) return hasFish && looks.get(name) === 'open' ? WORTH.open : 0;
    if (view.whole_floes.includes(floe)) return WORTH.onWholeFloe;
    return hasFish ? WORTH.closed : 0;
  };
  const prizes = grid.holes.map((hole) => ({ hole, worth: worthOf(hole) })).filter(({ worth }) => worth > 0);
  return (spot) => {
    let beside = 0;
    let closest = grid.holes.length;
    for (const { hole, worth } of prizes) {
      const away = apart(spot, hole);
      if (away === 1) beside += worth;
      if (away > 0) closest = Math.min(closest, away);
    }
    return beside > 0 ? beside : -closest;
  };
}

function start(choices: Choices): string | undefined {
  const { grid, view, moves } = choices;
  const worth = judge(choices);
  const middle = middleOf(grid.box);
  return best(moves, (move) => {
    const hole = grid.named[targetOf(move)];
    const crowd = view.figures.filter((other) => apart(hole, grid.named[other]) < 3).length;
    return worth(hole) - crowd - Math.hypot(hole.x - middle.x, hole.y - middle.y) / grid.box.width;
  });
}

function work(choices: Choices): string | undefined {
  const { grid, view } = choices;
  const hasFish = view.sea.small + view.sea.big > 0;
  const isOnWholeFloe = (move: string) => view.whole_floes.includes(grid.named[targetOf(move)].floe);
  const worthwhile = workIn(choices).filter((move) => hasFish || isOnWholeFloe(move));
  return best(worthwhile, (move) => (verbOf(move) === 'fish' ? 2 : Number(isOnWholeFloe(move))));
}

/** A better place must be clearly better, or she would be sent to and fro. */
function walk(choices: Choices): string | undefined {
  const { grid, aids } = choices;
  const worth = judge(choices);
  const goal = best(
    Object.keys(aids.routes),
    (hole) => worth(grid.named[hole]) - aids.routes[hole].length / 100,
  );
  return goal && worth(grid.named[goal]) > worth(standingOn(choices)!) ? `step ${goal}` : undefined;
}

/** Gives back what lies nearest; failing that, does the least harm. */
function weather(choices: Choices): string | undefined {
  const { grid, view, moves } = choices;
  const here = standingOn(choices)!;
  return best(moves, (move) => {
    const away = Math.min(...holesOf(grid, move).map((hole) => apart(here, hole)));
    const isEmptied = view.fished.includes(targetOf(move));
    if (verbOf(move) === 'mend' || (verbOf(move) === 'thaw' && !isEmptied)) return 1000 - away;
    return isEmptied ? 500 - away : away;
  });
}
