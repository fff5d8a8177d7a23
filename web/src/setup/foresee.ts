import { api, ask, carrying, insist, type Schema, type Snapshot } from '$shared/api';
import type { Table } from '$shared/editor/editions';
import { plannedName, type Plan } from './plans';

export type HouseChoice = Pick<Schema['RoomRequest'], 'together' | 'open_hands' | 'real_dice'>;

/** The game as it would begin, seen by the `reader`. Python works out its goal and tracks from a record with no moves. */
export async function foresee(
  edition: Table,
  house: HouseChoice,
  plans: Plan[],
  reader?: Plan,
): Promise<Snapshot> {
  const seats = { players: plans.map(({ colour }) => colour), helps: plans.map(({ help }) => help) };
  const file = new Blob([JSON.stringify({ format: 2, rules: 1, edition, ...house, ...seats, moves: [] })]);
  const { end } = await insist((signal) => ask(api.POST('/api/review', { ...carrying(file), signal })));
  const players = end.players.map((player, seat) => ({ ...player, name: plannedName(plans[seat], plans) }));
  return { ...end, players, you: reader ? plans.indexOf(reader) : 0 };
}
