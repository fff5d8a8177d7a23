import { editionEmblem, editionName, type GameOffer } from '$shared/catalog';
import { distinctName } from '$shared/names';
import { t } from '$shared/text';
import { ownEditions, type Table } from '$shared/editor/editions';
import { ownReadings } from '$shared/editor/rulings';

/** An edition that can be chosen: a shipped one, or one's own. */
export interface Box {
  /** As in the address. */
  key: string;
  isOwn: boolean;
  table: Table;
  mostPlayers: number;
  label: string;
  note: string;
  about: string;
  icon: string;
}

/** Worded in the language on the screen. Reactive. */
export function boxesOf({ game, editions, most_players }: GameOffer): Box[] {
  const shipped = editions.map(({ name, minutes, table }) => {
    const editionKey = `${game}-${name}`;
    return {
      key: name,
      isOwn: false,
      table: table as Table,
      mostPlayers: most_players,
      label: editionName(game, name),
      note: t('edition-minutes', { minutes }),
      about: t(`edition-about-${editionKey}`),
      icon: editionEmblem(game, name),
    };
  });
  const own = ownEditions().flatMap(({ id, saved }) => {
    if (saved?.table.game !== game) return [];
    return {
      ...saved,
      key: id,
      isOwn: true,
      label: saved.table.name,
      note: t('workshop-own-seats', { most: saved.mostPlayers }),
      about: [t('workshop-own-about'), ...ownReadings(saved.table).map(({ sentence }) => sentence)].join(' '),
      icon: editionEmblem(game, null),
    };
  });
  // Two may have been given one name by hand.
  const taken: string[] = [];
  return [...shipped, ...own].map((box) => ({
    ...box,
    label: taken[taken.push(distinctName(box.label, taken)) - 1],
  }));
}
