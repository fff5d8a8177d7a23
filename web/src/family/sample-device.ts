/** For tests: one device's page, freshly loaded over its storage. */
import { vi } from 'vitest';
import { FakeStorage, loadPage } from '$shared/profiles/fake-browser';
import type { Choices } from './bringing';

export async function openDevice(storage = new FakeStorage()) {
  await loadPage(storage);
  await (await import('./upkeep')).openOldSaves();
  const page = {
    ...(await import('$shared/editor/editions')),
    ...(await import('$shared/facts/store.svelte')),
    ...(await import('$shared/facts/sync')),
    ...(await import('$shared/profiles/aquarium')),
    ...(await import('$shared/profiles/identity')),
    ...(await import('$shared/profiles/list.svelte')),
    ...(await import('$shared/profiles/offers')),
    ...(await import('$shared/profiles/voyage')),
    ...(await import('./bringing')),
    ...(await import('./file')),
  };
  const read = (...content: BlobPart[]) => page.readFile(new Blob(content));

  return {
    ...page,
    storage,
    read,
    /** All devices share one global `localStorage`, so a test takes one in hand before it uses it. */
    inHand() {
      vi.stubGlobal('localStorage', storage);
      return this;
    },
    async bringFile(text: string, choices?: Choices) {
      const contents = await read(text);
      return typeof contents === 'string' ? contents : page.bring(contents.sheets, choices);
    },
    names: () => page.profiles().map(page.profileName),
    /** All that a child sees of her own. */
    placeOf: (id: string) => ({
      name: page.findProfile(id)?.name,
      catches: Object.fromEntries(page.CATCHES.of(id)),
      scenery: Object.fromEntries(page.SCENERY.of(id)),
      ...page.logOf(id),
    }),
  };
}

export type Device = Awaited<ReturnType<typeof openDevice>>;
