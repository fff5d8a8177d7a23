/** An edition in a link, and its way onto the shelf. */
import { api, ask } from '$shared/api';
import {
  addEdition,
  idFrom,
  OWN_EDITION,
  ownEditions,
  type Accepted,
  type OwnEdition,
  type Table,
} from '$shared/editor/editions';
import { readEdition, verdictOn } from '$shared/editor/requests';
import type { EnvelopeKind } from '$shared/envelope';
import { hashOf } from '$shared/hash';

export const EDITION_LINK: EnvelopeKind<Table> = {
  name: 'edition',
  version: 1,
  schema: OWN_EDITION.entries.draft,
};

/** It goes through a file, so the engine checks it and fills in what is left out, as for any that is opened. */
export async function checked(edition: Table): Promise<Accepted> {
  const { text } = await ask(api.POST('/api/workshop/write', { body: { edition } }));
  const table = await readEdition(new Blob([text]));
  return { table, mostPlayers: (await verdictOn(table)).most_players };
}

const keyOf = (sent: Table) => hashOf(JSON.stringify(sent));

/** The box that this link has brought before, however it has been changed since, or the one that it was sent from. */
export const boxFrom = (sent: Table): OwnEdition | undefined =>
  ownEditions().find(
    ({ id, draft, saved }) =>
      id === idFrom(keyOf(sent)) ||
      [draft, saved?.table].some((own) => JSON.stringify(own) === JSON.stringify(sent)),
  );

export const shelve = (sent: Table, accepted: Accepted): OwnEdition =>
  boxFrom(sent) ?? addEdition(accepted.table, accepted, keyOf(sent));
