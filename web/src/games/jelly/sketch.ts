/** Reads what `games/jelly/sketch.py` writes. The sea is drawn at rest, with no throw under way. */
import * as v from 'valibot';
import { sum } from '$shared/numbers';
import { countTo, few, shaped, type SketchReader } from '$shared/table/sketch';
import type { View } from './types';

const COLOURS: Record<string, string> = {
  p: 'pink',
  b: 'blue',
  g: 'green',
  y: 'yellow',
  v: 'purple',
  o: 'orange',
};
const TRACK = v.pipe(few(countTo(20), 10), v.nonEmpty());
const CARDS = countTo(2000);

const SKETCH = v.strictTuple([
  v.picklist(['sum', 'exact', 'torn']),
  v.strictTuple([TRACK, TRACK]),
  few(CARDS, 18),
  shaped(/^([pbgyvo][1-9]\d?| ){0,210}$/),
  v.strictTuple([CARDS, CARDS, CARDS, countTo(20)]),
  v.nullable(v.picklist([...Object.values(COLOURS), 'rainbow', 'retry', 'swarm', 'supply'])),
]);

const AT_REST = {
  phase: 'draw',
  outcome: 'rest',
  turns: 0,
  overtime: 0,
  deals_due: 0,
  reveals_due: 0,
  plays_left: 0,
  playable: 0,
  hits: 0,
  misses: 0,
  target: null,
  needs: null,
  extra_dice: 0,
  shrink: 0,
  dice: [],
  dice_due: 0,
  has_spare_throw: false,
  marker_choices: {},
  hand: {},
  left_holds: {},
  others_hold: {},
  seats_hold: [],
  rulings: {},
  cards: [],
} satisfies Partial<View>;

const jellyfishIn = (short: string) =>
  [...short.matchAll(/(\D)(\d+)/g)].map(([, letter, size]) => `${COLOURS[letter]}-${size}`);

const read: SketchReader<View> = (sketch, { seat, players }) => {
  const [rule, [draw_track, play_track], counts, shoals, piles, top_discard] = v.parse(SKETCH, sketch);
  const [sea, deck, discarded, played] = piles;
  const [table, ...caught] = shoals.split(' ').map(jellyfishIn);
  if (caught.length !== players.length || counts.length !== 3 * players.length) return undefined;
  const divers = caught.map((trophies, at) => {
    const [cards, draw, play] = counts.slice(3 * at);
    return {
      cards,
      draw,
      play,
      trophies,
      total_size: sum(trophies.map((each) => Number(each.split('-')[1]))),
    };
  });
  if (divers.some(({ draw, play }) => draw >= draw_track.length || play >= play_track.length))
    return undefined;
  return {
    ...AT_REST,
    game: 'jelly',
    you: null,
    seat,
    catch: rule,
    draw_track,
    play_track,
    own_tracks: [],
    divers,
    table,
    sea,
    deck,
    played,
    top_discard,
    // Only the pile's top and its height are drawn.
    discards: { [top_discard ?? '']: discarded },
  };
};

export default read;
