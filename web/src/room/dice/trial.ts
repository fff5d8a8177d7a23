/** One game has too few throws for a narrow band, so the guide throws the same dice a few times, and many. */
import { api, ask, type Schema } from '$shared/api';
import { throwsOf } from '$shared/dice/requests';
import type { Die } from './faces';

const FEW_THROWS = 12;
export const MANY_THROWS = 600;

/** The few are the first of the many. The engine throws them, and judges them as it does a game's. */
export async function throwFewAndMany(dice: readonly Die[]): Promise<Schema['DicePicture']> {
  const throws = await throwsOf({ rule: 'sum', dice: dice.length, size: 1 }, MANY_THROWS);
  const faces = dice.flatMap((die, at) => die.faces.map(({ sides }) => ({ at, sides })));
  const game = [throws.slice(0, FEW_THROWS), throws].map((some) =>
    faces.map(({ at, sides }) => some.filter((one) => sides.includes(one.dice[at])).length),
  );
  const body = { ways: faces.map(({ sides }) => sides.length), game, histories: [] };
  const [picture] = await ask(api.POST('/api/fairness', { body }));
  return picture;
}
