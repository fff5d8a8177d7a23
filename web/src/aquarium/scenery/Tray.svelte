<!-- @component Every piece of scenery. A tap brings one out, or puts it away. -->
<script lang="ts">
  import { roving } from '$shared/input/roving';
  import { t } from '$shared/text';
  import { RoundButton, Sprite } from '$shared/ui';
  import type { Arranging } from './arranging.svelte';
  import { hangs } from './pieces';

  let { arranging, pieces }: { arranging: Arranging; pieces: string[] } = $props();
</script>

<div class={{ lower: pieces.some(hangs) }} role="group" aria-label={t('aquarium-tray')} {@attach roving}>
  {#each pieces as piece (piece)}
    {const isOut = $derived(arranging.spotOf(piece) !== null)}
    <RoundButton
      label={t(`aquarium-piece-${piece}`)}
      aria-pressed={isOut}
      tone={isOut ? 'sea' : 'cream'}
      sound="plop"
      data-offered={piece}
      onclick={() => arranging.toggle(piece)}
    >
      <Sprite name="aquarium/{piece}" size="76%" />
      {#if isOut}<Sprite name="signs/yes" size="42%" inset="auto -8% -8% auto" />{/if}
    </RoundButton>
  {/each}
</div>

<style>
  div {
    position: absolute;
    top: var(--gap);
    right: 0;
    left: 0;
    display: grid;
    grid-template-columns: repeat(6, auto);
    justify-content: center;
    gap: var(--gap-small);
    width: fit-content;
    max-height: calc(var(--target) * 2.5 + 3 * var(--gap-small));
    margin: auto;
    overflow: hidden auto;
    padding: var(--gap-small);
    border-radius: var(--radius);
    background: rgb(255 255 255 / 55%);
    pointer-events: auto;
  }

  /* It is below what hangs from the surface. */
  .lower {
    top: 34%;
  }

  @media (min-aspect-ratio: 17/10) {
    div {
      grid-template-columns: repeat(12, auto);
      max-height: calc(var(--target) * 1.5 + 2 * var(--gap-small));
    }
  }
</style>
