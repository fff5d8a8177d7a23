import type { Environment } from 'vitest/environments';

/** Svelte as a browser runs it, with its effects, but with nothing to draw on. */
export default {
  name: 'browserlike',
  viteEnvironment: 'client',
  setup(global) {
    const matchMedia = () => Object.assign(new EventTarget(), { matches: false });
    Object.assign(global, {
      window: { matchMedia },
      document: { hidden: false },
      location: new URL('http://ulov.test/'),
      addEventListener() {},
    });
    return { teardown() {} };
  },
} satisfies Environment;
