import { expect, test, vi } from 'vitest';
import { chooseLanguage, hasText } from '$shared/text';

test('the start page uses only texts of the first download', async () => {
  const parts = import.meta.glob<string>(
    [
      './*.svelte',
      '../computer/{Closed,ShutOut,Visiting}.svelte',
      '../offline/{Readiness.svelte,next-step.ts}',
    ],
    {
      eager: true,
      query: '?raw',
      import: 'default',
    },
  );
  const ids = Object.values(parts).flatMap((part) =>
    [...part.matchAll(/\b(?:t\('|id=")([\w-]+)['"]/g)].map(([, id]) => id),
  );
  vi.stubGlobal('document', { documentElement: {} });
  vi.stubGlobal('navigator', { languages: [] });
  await chooseLanguage('en');
  expect(ids.length).toBeGreaterThan(5);
  expect(ids.filter((id) => !hasText(id))).toEqual([]);
});
