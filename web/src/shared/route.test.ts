import { expect, test, vi } from 'vitest';

/** A browser changes the address at once, and tells the page a moment later. */
async function openAt(hash: string) {
  const [location, window] = [{ hash }, new EventTarget()];
  vi.stubGlobal('location', location);
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  vi.stubGlobal('history', { replaceState: (_: null, __: string, to: string) => (location.hash = to) });
  vi.resetModules();
  const tell = () => window.dispatchEvent(new Event('hashchange'));
  return { location, tell, ...(await import('./route.svelte')) };
}

test('a screen that is being left cannot undo Back', async () => {
  const { location, tell, goInstead, route } = await openAt('#/review/file/7');
  location.hash = '#/review/file';
  goInstead('review', 'file', '8');
  tell();
  expect([location.hash, route()]).toEqual(['#/review/file', ['review', 'file']]);

  goInstead('review');
  expect([location.hash, route()]).toEqual(['#/review', ['review']]);
});
