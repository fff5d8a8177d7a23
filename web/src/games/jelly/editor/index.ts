import type { Editor } from '$shared/editor/editor';
import Cards from './Cards.svelte';
import Colours from './Colours.svelte';
import OwnCards from './OwnCards.svelte';
import Preview from './Preview.svelte';
import Rule from './Rule.svelte';
import type { JellyTable } from './table';
import Tracks from './Tracks.svelte';

export default {
  Preview,
  tabs: [
    { title: 'workshop-jellyfish', icon: 'jelly/jelly-pink', keys: ['jellyfish', 'nets'], View: Colours },
    { title: 'workshop-cards', icon: 'jelly/net-rainbow', keys: ['actions', 'hand'], View: Cards },
    { title: 'workshop-own-cards', icon: 'own/whaleshark-dice-2', keys: ['cards'], View: OwnCards },
    { title: 'workshop-tracks', icon: 'jelly/track-draw', keys: ['tracks'], View: Tracks },
    { title: 'workshop-rule', icon: 'common/dice', keys: ['catch'], View: Rule },
  ],
} satisfies Editor<JellyTable>;
