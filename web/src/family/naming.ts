/** A new name, or a deletion, reaches the games that this page's table keeps, whichever device it was made on. */
import * as v from 'valibot';
import { api, ApiError, ask, transport, type Schema } from '$shared/api';
import { profileName, profiles } from '$shared/profiles';
import { goneIds, livingIds, placesOf } from '$shared/profiles/identity';
import { SELF } from '$shared/profiles/self';
import { tableOf } from '$shared/schemas';
import { eraseStored, stored, type Stored } from '$shared/storage';
import { forgetUnfinished } from '$shared/unfinished';

const ERASED = -1;

let save: Stored<Record<string, number>> | undefined;

/** For each id, the `namingRank` that its games have been told of. */
const told = () =>
  (save ??= stored(`${transport().kind}-names`, {
    version: 1,
    schema: tableOf(v.number()),
    fresh: () => ({}),
  }));

/** It grows with each change to what her seats should call her, whatever the clocks said, and is 0 as she begins. */
function namingRank(id: string): number {
  const rankOf = (key: string) => SELF.kind.fact(placesOf(id), key)?.[0] ?? 0;
  const changed = ['name', 'colour', 'charm'].map(rankOf).filter((rank) => rank !== rankOf('since'));
  return changed.reduce((sum, rank) => sum + rank, placesOf(id).length - 1);
}

function untold(): { rank: number; naming: Schema['Naming'] }[] {
  const living = profiles().flatMap((child) => {
    const nickname_of = child.name || child.charm ? null : child.colour;
    const naming = (id: string) => ({ id, name: profileName(child), nickname_of });
    return livingIds()
      .get(child.id)!
      .map((id) => ({ rank: namingRank(child.id), naming: naming(id) }));
  });
  const gone = goneIds().map((id) => ({ rank: ERASED, naming: { id, name: null } }));
  const ranks = new Map(Object.entries(told().read()));
  return [...gone, ...living].filter(({ rank, naming }) => rank !== (ranks.get(naming.id) ?? 0));
}

/** Her unfinished work in this tab, and any save that was put aside as damaged, go if they have this text. */
export function forgetTraces(text: string): void {
  eraseStored(
    (name, saved) => name.endsWith('.corrupt') && !name.includes('-rooms') && (name + saved).includes(text),
  );
  forgetUnfinished((work) => work.includes(text));
}

/** For games that come from elsewhere, with whatever names they had there. */
export function forgetWhatWasTold(): void {
  cut = undefined;
  told().write({});
}

/** How far a telling had come when it was cut. A table limits requests, so one that began afresh might never end. */
let cut: { telling: string; after: string } | undefined;

async function tell(naming: Schema['Naming'], rank: number): Promise<void> {
  const telling = `${naming.id} ${rank}`;
  let after: string | null = cut?.telling === telling ? cut.after : '';
  try {
    while (after !== null) {
      cut = { telling, after };
      ({ after } = await ask<Schema['Named']>(api.POST('/api/names', { body: { ...naming, after } })));
    }
  } catch (error) {
    // A name that no table takes must not hold up her brother's.
    if (!(error instanceof ApiError && error.problem.code.startsWith('name-'))) throw error;
  }
  cut = undefined;
}

/** Gives whether there was anything to tell. What a lost network leaves undone is done by a later call. */
export async function nameSeats(): Promise<boolean> {
  const waiting = untold();
  for (const { rank, naming } of waiting) {
    if (rank === ERASED) forgetTraces(naming.id);
    await tell(naming, rank);
    told().update((all) => ({ ...all, [naming.id]: rank }));
  }
  return waiting.length > 0;
}
