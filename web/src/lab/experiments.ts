import type { Component } from 'svelte';
import Due from './stories/Due.svelte';
import Exact from './stories/Exact.svelte';
import More from './stories/More.svelte';
import Seven from './stories/Seven.svelte';
import Sure from './stories/Sure.svelte';
import Torn from './stories/Torn.svelte';

/** The guided experiments, easiest first. Each has a `lab/story-NAME` sprite and a `lab-title-NAME` text. */
export const EXPERIMENTS = new Map<string, Component>([
  ['sure', Sure],
  ['seven', Seven],
  ['more', More],
  ['due', Due],
  ['exact', Exact],
  ['torn', Torn],
]);
