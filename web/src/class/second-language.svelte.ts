/** The second language of this device's worksheets, and of its lessons on one projector. A class has its own. */
import * as v from 'valibot';
import { stored } from '$shared/storage';

const store = stored('second-language', { version: 1, schema: v.string(), fresh: () => '' });
let code = $state(store.read());

export const ownSecond = {
  get code(): string {
    return code;
  },
  set code(chosen: string) {
    code = chosen;
    store.write(chosen);
  },
};
