import { go } from '$shared/route.svelte';
import { t } from '$shared/text';
import { errandOf, type Errand } from '../../lab/errand';

const TO_MAP = {
  icon: 'common/icon-map',
  get label() {
    return t('ending-to-map');
  },
  onclick: () => go('voyage'),
};

/** The button that leaves a level. Ask for it while a component is made. */
export const wayOut = (): NonNullable<Errand['way']> => errandOf()?.way ?? TO_MAP;
