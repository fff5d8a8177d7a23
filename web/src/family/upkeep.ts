/** What the page does for the family by itself, behind any screen. */
import { ApiError, isServed } from '$shared/api';
import { keeper } from '$shared/facts/keeper.svelte';
import { onFactsChange } from '$shared/facts/store.svelte';
import { profiles } from '$shared/profiles';
import { goneIds } from '$shared/profiles/identity';
import { route } from '$shared/route.svelte';
import { lookAgain } from '../home/listing.svelte';
import { gatherLatest } from '../home/shelf';
import { hasOldSaves, owesNames, payNames } from './old/marks';

const TRY_AGAIN_MS = 15_000;

let mending = Promise.resolve();
let isDue = false;
let nextTry: ReturnType<typeof setTimeout> | undefined;

/** Before anything is drawn. */
export async function openOldSaves(): Promise<void> {
  if (hasOldSaves()) (await import('./old/saves')).upgradeSaves();
}

async function mend(): Promise<void> {
  isDue = false;
  clearTimeout(nextTry);
  if (profiles().length + goneIds().length === 0) return;
  // Each module is fetched only by a page that has work for it, and a failed fetch is as a lost network.
  const naming = await import('./naming').catch(() => undefined);
  const old = owesNames() ? await import('./old/seats').catch(() => undefined) : null;
  try {
    if (naming && old !== undefined) {
      await old?.nameOldSeats().then(payNames);
      if (await naming.nameSeats()) lookAgain();
      return;
    }
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
  }
  nextTry = setTimeout(mendSeats, TRY_AGAIN_MS);
}

/** Settles when the games have been told of every name, or cannot be for now. */
export function mendSeats(): Promise<void> {
  if (!isDue) mending = mending.then(mend, mend);
  isDue = true;
  return mending;
}

export function startUpkeep(): void {
  // After each round with the family's table, so that a device that has been away brings no old name back.
  keeper.start(() => void mendSeats());
  if (route()[0] === 'aquarium') void gatherLatest();
  if (isServed()) return;
  let hasAsked = false;
  // With the first thing worth keeping, when a browser is likelier to agree.
  onFactsChange(() => {
    if (!hasAsked) void navigator.storage?.persist?.().catch(() => false);
    hasAsked = true;
  });
}
