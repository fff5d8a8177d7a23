import { t } from '../text';
import type { Table } from './editions';

/** The id of a reading's sentence. With `-name` after it, it is the id of its name. */
export const readingId = (game: string, ruling: string, reading: string): string =>
  `ruling-${game}-${ruling}-${reading}`;

/** The readings in which an edition differs from ours. Reactive. */
export function ownReadings({ game, rulings = {} }: Table): { name: string; sentence: string }[] {
  return Object.entries(rulings).map(([ruling, reading]) => {
    const id = readingId(game, ruling, reading);
    return { name: t(`${id}-name`), sentence: t(id) };
  });
}

/** Like the engine, it keeps only the readings that differ from ours, in the game's own order. */
export function chooseReading(
  table: Table,
  offered: Record<string, readonly string[]>,
  ruling: string,
  reading: string,
): void {
  const chosen = { ...table.rulings, [ruling]: reading };
  const own = Object.keys(offered).filter((key) => key in chosen && chosen[key] !== offered[key][0]);
  table.rulings = Object.fromEntries(own.map((key) => [key, chosen[key]]));
}

/** Only an edition with rulings or cards of its own needs format 2. Without them it has a shipped one's shape. */
export function withItsFormat<T extends Table>({ rulings, cards, ...rest }: T): T {
  const own = Object.entries({ rulings, cards }).filter(([, part]) => Object.keys(part ?? {}).length > 0);
  return { ...rest, format: own.length > 0 ? 2 : 1, ...Object.fromEntries(own) } as unknown as T;
}
