/** Reads what `games/ice/sketch.py` writes. */
import * as v from 'valibot';
import { countTo, few, shaped, type SketchReader } from '$shared/table/sketch';
import { gridOf } from './grid';
import type { View } from './types';

const SYMBOLS = ['walk', 'hack', 'fish', 'any', 'drop', 'crystal'];
const TURNS = countTo(100_000);

const BOARD = v.pipe(
  v.object({ board: v.string() }),
  v.transform(({ board }) => board.replaceAll(' ', '').trim()),
  v.regex(/^[A-Za-z.]{1,26}(\n[A-Za-z.]{1,26}){0,25}$/),
);

const SKETCH = v.strictTuple([
  shaped(/^[0-7]*$/),
  shaped(/^[A-Za-z]{0,52}$/),
  shaped(/^[A-Za-z]{0,52}$/),
  v.string(),
  few(countTo(200), 10),
  v.strictTuple([TURNS, TURNS, countTo(1000), countTo(10), countTo(100), countTo(100), countTo(30)]),
  v.picklist(['place', 'roll', 'act', 'catch', 'weather', 'over']),
  shaped(/^[whfadc]{0,6}$/),
  shaped(/^(\d[whfa] \d[dc]?)?$/),
]);

const wordsOf = (text: string) => text.match(/\S+/g) ?? [];
const symbolOf = (letter?: string) => SYMBOLS.find((symbol) => symbol[0] === letter) ?? null;

const read: SketchReader<View> = (sketch, { edition, seat, players, race }) => {
  const [marks, melted, whole, standing, fish, counts, phase, symbols, faces] = v.parse(SKETCH, sketch);
  const [turns, turn_limit, goal, big_points, drops, crystals, dots] = counts;
  const [board, figures] = [wordsOf(v.parse(BOARD, edition)), wordsOf(standing)];
  const { holes, floes } = gridOf(board);
  const fits =
    holes.length >= Math.max(1, marks.length) &&
    fish.length === 2 + 2 * players.length &&
    figures.length <= players.length &&
    figures.every((figure) => holes.some(({ name }) => name === figure)) &&
    [...melted, ...whole].every((floe) => floes.has(floe));
  if (!fits) return undefined;

  const marked = (bit: number) => holes.flatMap(({ name }, at) => (Number(marks[at]) & bit ? [name] : []));
  const fishAt = (at: number) => ({ small: fish[2 * at], big: fish[2 * at + 1] });
  const [white = null, blue = null] = wordsOf(faces).map(([count, letter]) => ({
    symbol: symbolOf(letter),
    dots: Number(count),
  }));
  return {
    game: 'ice',
    you: null,
    seat,
    phase,
    ending: null,
    turns,
    turn_limit,
    board,
    goal,
    is_team: race !== null,
    big_points,
    symbols: [...symbols].map((letter) => symbolOf(letter)!),
    figures,
    tubs: players.map((_, at) => fishAt(at + 1)),
    sea: fishAt(0),
    hacked: marked(1).sort(),
    fished: marked(2).sort(),
    frozen: marked(4).sort(),
    melted: [...melted],
    whole_floes: [...whole],
    drops,
    crystals,
    white,
    blue,
    dots,
    rod: null,
    rulings: {},
  };
};

export default read;
