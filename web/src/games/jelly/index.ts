import type { GameFace } from '$shared/table/game';
import type { View } from './types';

export default {
  guide: 'common/turtle',
  figure: 'jelly/diver',
  prize: 'jelly/head-pink',
  blank: 'jelly/jar',
  tries: ['cast', 'dice', 'more-throw'],
  hasCards: true,
  load: async () => (await import('./parts')).default,
} satisfies GameFace<View>;
