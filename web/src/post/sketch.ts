/** Fills a link's sketch out to a snapshot. `links/sketch.py` writes it, and only what a table draws is true. */
import * as v from 'valibot';
import type { Snapshot } from '$shared/api';
import { catalog } from '$shared/catalog';
import { countTo, few } from '$shared/table/sketch';
import { sketchReaderOf } from '../games/sketches';
import { playerAt, type Head } from './link';

const MOST_SEATS = 6;
const FIGURE = countTo(100_000);

const SKETCH = v.strictTuple([
  countTo(MOST_SEATS - 1),
  few(FIGURE, MOST_SEATS),
  few(countTo(3), MOST_SEATS),
  v.nullable(v.strictTuple([countTo(3), FIGURE, FIGURE, FIGURE, FIGURE])),
  v.unknown(),
]);

async function editionOf({ game, edition }: Head): Promise<unknown> {
  if (typeof edition !== 'string') return edition;
  const offer = (await catalog()).find((each) => each.game === game);
  return offer?.editions.find(({ name }) => name === edition)?.table;
}

async function filledOut(head: Head): Promise<Snapshot | undefined> {
  const [seat, scores, helps, team, own] = v.parse(SKETCH, head.sketch);
  if (seat >= scores.length || head.players.length !== scores.length) return;
  const players = scores.map((_, at) => playerAt(head, at));
  const race = team && { goal: team[1], caught: team[2], rounds: team[3], rounds_gone: team[4] };
  const view = sketchReaderOf(head.game)?.(own, { edition: await editionOf(head), seat, players, race });
  if (!view) return;
  return {
    type: 'snapshot',
    code: '',
    rev: 0,
    game: head.game,
    edition: { name: '', shipped: null, teaches: null },
    origin: 'record',
    link: null,
    awaited: null,
    secret: false,
    helps: players.map((_, at) => helps[at] ?? 0),
    perks: [],
    together: team && team[0],
    race,
    hands: [],
    real_dice: false,
    dice_due: null,
    dice: [],
    thrown: { dice: '', counts: [] },
    unveiled: {},
    catches: players.map(() => []),
    hauls: [],
    names: players.map(({ name }) => name),
    players,
    you: null,
    seat,
    over: false,
    settled: false,
    scores,
    winners: [],
    results: [],
    quirk: null,
    moves: [],
    aids: { useless: [], routes: {}, forced: null, routine: null },
    can_undo: false,
    undoer: null,
    note: null,
    next_room: null,
    coach: { chances: {}, suggested: [], ranked: [] },
    view,
    events: [],
  };
}

/** Nothing, if the sketch is missing or wrong. The link opens all the same. */
export const sketchedIn = (head: Head): Promise<Snapshot | undefined> =>
  filledOut(head).catch(() => undefined);
