<!-- @component The jellyfish and nets, one colour at a time. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { announce } from '$shared/announce';
  import { Fault, NumberField, type Draft } from '$shared/editor';
  import { t } from '$shared/text';
  import { Button, Choice, RoundButton } from '$shared/ui';
  import { netSprite, headSprite, jellyName, upTo } from '../cards';
  import Pool from './Pool.svelte';
  import { addColour, countsOf, removeColour, type JellyTable } from './table';

  let { draft }: { draft: Draft<JellyTable> } = $props();

  /** Larger sizes are rare, so they wait behind a button. */
  const USUAL_SIZES = 12;

  const { colours } = $derived(draft.limits.words);
  const [smallest, largest] = $derived(draft.limits.numbers.size);

  let colour = $state(untrack(() => Object.keys(draft.table.jellyfish)[0] ?? colours[0]));
  let showsAll = $state(false);

  const sizes = $derived(draft.table.jellyfish[colour] ?? []);
  const offered = $derived(upTo((showsAll ? largest : USUAL_SIZES) + 1).slice(smallest));

  function add(size: number): void {
    draft.edit((table) => {
      addColour(table, colour);
      table.jellyfish[colour] = [...sizes, size].sort((a, b) => a - b);
    });
    announce(t('workshop-added', { what: jellyName(`${colour}-${size}`) }));
  }
</script>

<div class="colours">
  <Choice
    label={t('setup-colour')}
    hideLabel
    tileWidth="var(--colour-width)"
    options={colours.map((each) => ({
      value: each,
      label: `${t(`workshop-colour-${each}`)}: ${draft.table.jellyfish[each]?.length ?? 0}`,
      icon: headSprite(each),
    }))}
    bind:value={colour}
  />
</div>
<div class="colour stack">
  <div class="column stack">
    <Pool {colour} {sizes} onremove={(at) => draft.edit((table) => table.jellyfish[colour].splice(at, 1))} />
    <Fault fault={draft.faultsWithin('jellyfish')[0]} label={t('workshop-jellyfish')} />
    <div class="sizes button-row" role="group" aria-label={t('workshop-add')}>
      {#each offered as size (size)}
        <RoundButton
          label={t('workshop-add-size', { size })}
          tone="sea"
          sound="bubble"
          onclick={() => add(size)}
        >
          {size}
        </RoundButton>
      {/each}
      <Button
        label={t(showsAll ? 'workshop-fewer-sizes' : 'workshop-more-sizes')}
        onclick={() => (showsAll = !showsAll)}
      />
    </div>
  </div>
  <div class="column stack">
    <NumberField
      {draft}
      key="nets.{colour}"
      limit="cards"
      icon={netSprite(colour)}
      label={t('workshop-nets')}
      prepare={(table) => addColour(table as JellyTable, colour)}
    />
    {#each draft
      .faultsWithin('nets')
      .filter(({ params }) => params.key !== `nets.${colour}`) as fault (fault)}
      {const [, other] = $derived(String(fault.params.key).split('.'))}
      <Fault {fault} label={other ? t(`workshop-colour-${other}`) : t('workshop-cards')} />
    {/each}
    <div class="small">
      <Button
        icon="common/icon-bin"
        label={t('workshop-remove-colour')}
        wide
        inactive={!(colour in draft.table.jellyfish)}
        onclick={() => draft.edit((table) => removeColour(table, colour))}
      />
    </div>
    <p class="small">{t('workshop-jelly-count', countsOf(draft.table))}</p>
  </div>
</div>

<style>
  .colours {
    --colour-width: max(28%, 80px);
    --text-small: clamp(0.75rem, 1.9vmin, 1rem);
  }

  .colour,
  .column {
    align-content: start;
  }

  @media (min-width: 700px) {
    .colours {
      --colour-width: 13%;
    }

    .colour {
      grid-template-columns: minmax(0, 1fr) 12.6em;
    }
  }

  .sizes {
    justify-content: center;
    font-weight: 900;
  }

  .small {
    font-size: var(--text-small);
    text-align: center;
  }
</style>
