<!-- @component One dweller, with its face and its trick. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { pace } from '$shared/pace';
  import { play } from '$shared/sound';
  import type { Dweller } from './kinds';
  import Puppet from './Puppet.svelte';
  import { WAYS } from './ways';

  let { kind, unit, isInCrowd }: { kind: Dweller; unit: string; isInCrowd?: boolean } = $props();

  const TRICK_MS = 1400;

  let element = $state<HTMLElement>();
  let isJoyful = $state(false);
  let calming: ReturnType<typeof setTimeout> | undefined;
  onDestroy(() => clearTimeout(calming));

  export function beam(): void {
    isJoyful = true;
    clearTimeout(calming);
    calming = setTimeout(() => (isJoyful = false), TRICK_MS + 400);
  }

  export function perform(): void {
    beam();
    play(WAYS[kind].sound);
    void pace.animate(element, { transform: WAYS[kind].trick }, TRICK_MS);
  }
</script>

<Puppet name={kind} beat={WAYS[kind].fins} {unit} {isInCrowd} {isJoyful} bind:element />
