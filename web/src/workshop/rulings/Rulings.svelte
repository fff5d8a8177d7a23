<!-- @component The tab "How we play": each of a game's rulings, with its readings side by side. -->
<script lang="ts">
  import type { Draft } from '$shared/editor';
  import { chooseReading, readingId } from '$shared/editor/rulings';
  import { t } from '$shared/text';
  import { Choice } from '$shared/ui';
  import { readingPicturesOf } from '../../games/editors';
  import Picture from './Picture.svelte';

  let { draft }: { draft: Draft } = $props();

  const { game } = $derived(draft.table);
  const offered = $derived(draft.limits.rulings ?? {});
</script>

{#each Object.entries(offered) as [ruling, readings] (ruling)}
  <div class="ruling" data-ruling={ruling}>
    <Choice
      label={t(`ruling-${game}-${ruling}`)}
      tileWidth="7em"
      options={readings.map((value) => {
        const id = readingId(game, ruling, value);
        return { value, label: t(`${id}-name`), note: t(id) };
      })}
      bind:value={
        () => draft.table.rulings?.[ruling] ?? readings[0],
        (reading) => draft.edit((table) => chooseReading(table, offered, ruling, reading))
      }
    >
      {#snippet picture({ value })}
        <span class="picture"><Picture collage={readingPicturesOf(game)[ruling][value]} /></span>
        {#if value === readings[0]}<span class="usual">{t('workshop-usual')}</span>{/if}
      {/snippet}
    </Choice>
  </div>
{/each}

<style>
  .ruling :global(.tile) {
    justify-content: start;
    gap: var(--gap-small);
    padding: var(--gap-small);
  }

  .picture {
    width: min(100%, 13em);
  }

  .usual {
    position: absolute;
    top: 3px;
    left: 3px;
    padding: 0 0.6em;
    border: 2px solid var(--ink);
    border-radius: var(--radius-round);
    background: var(--cream);
    font-size: 0.85em;
  }
</style>
