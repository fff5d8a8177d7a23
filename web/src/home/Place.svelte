<!-- @component The way to a place of a child's own, with her face on it. -->
<script lang="ts">
  import { currentProfile } from '$shared/profiles';
  import Face from '$shared/profiles/Face.svelte';
  import { go } from '$shared/route.svelte';
  import { play } from '$shared/sound';
  import { fitted, Sprite } from '$shared/ui';

  let { place, label }: { place: string; label: string } = $props();

  const owner = $derived(currentProfile());

  function visit(): void {
    play('tap');
    go(place);
  }
</script>

<button class="raised-card centred-column springy" type="button" data-place={place} onclick={visit}>
  <span class="picture"><Sprite name="common/{place}" inset="0" /></span>
  <span {@attach fitted}>{label}</span>
  {#if owner}
    {#key owner.id}<span class="owner"><Face profile={owner} /></span>{/key}
  {/if}
</button>

<style>
  button {
    --surface: var(--ice);
    --shade: var(--shallows);
    position: relative;
    padding: 4px 4px 9px;
    min-width: 0;
    line-height: 1.1;
    font-weight: 900;
  }

  .picture {
    position: relative;
    flex: 1 1 auto;
    width: 100%;
    min-height: calc(40 * var(--px));
  }

  .owner {
    position: absolute;
    top: 6px;
    left: 6px;
    width: calc(var(--target) * 0.56);
    height: calc(var(--target) * 0.56);
    animation: pop-up var(--time-slow) var(--bounce);
  }
</style>
