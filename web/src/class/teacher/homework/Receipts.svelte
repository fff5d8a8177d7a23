<!-- @component What became of the results that she has brought. Those that need her come first. -->
<script lang="ts">
  import { attempt } from '$shared/attempt';
  import { sum } from '$shared/numbers';
  import { errorText, t } from '$shared/text';
  import { Button, Dialog, notify, Sprite } from '$shared/ui';
  import Emblem from '../../Emblem.svelte';
  import { calledOf, type Sign } from '../../signs';
  import { carryTo, classesWith } from './finding';
  import { envelopesOf, type Homeworks, type Receipt } from './homeworks.svelte';
  import WhichClass from './WhichClass.svelte';

  let { pupils, homeworks }: { pupils: Sign[]; homeworks: Homeworks } = $props();

  let asked = $state.raw<Receipt>();
  let classes = $state.raw<string[]>();

  const withFate = (fate: Receipt['fate']) => homeworks.receipts.filter((each) => each.fate === fate);
  /** One question for each sender. */
  const unsure = $derived([...new Map(withFate('unsure').map((each) => [each.sender, each])).values()]);
  const elsewhere = $derived(withFate('elsewhere'));
  const starsIn = ({ stars = {} }: Receipt) => sum(Object.values(stars));
  const namesIn = (receipts: Receipt[]) =>
    pupils.filter(({ id }) => receipts.some(({ pupil }) => pupil === id)).map(calledOf);

  function name(receipt: Receipt, { id }: Sign): void {
    asked = undefined;
    void homeworks.name(receipt, id);
  }

  async function carry(): Promise<void> {
    const codes = await classesWith(elsewhere.map((each) => each.homework!));
    if (codes.length === 1) carryTo(codes[0], envelopesOf(elsewhere));
    else if (codes.length) classes = codes;
    else notify(t('homework-no-class'), 'common/icon-warning');
  }
</script>

{#snippet choice(receipt: Receipt, pupil: Sign)}
  <Button data-pupil={pupil.id} onclick={() => name(receipt, pupil)}>
    <span class="with-icon"><Emblem sign={pupil} size="1.6em" /><bdi>{calledOf(pupil)}</bdi></span>
  </Button>
{/snippet}

{#snippet note(icon: string, words: string)}
  <p class="with-icon prose"><Sprite name="common/icon-{icon}" size="1.5em" /><span>{words}</span></p>
{/snippet}

<ul class="stack" aria-live="polite">
  {#each unsure as receipt (receipt.sender)}
    {const likely = $derived(pupils.filter(({ id }) => receipt.likely?.includes(id)))}
    <li class="caution stack" data-fate="unsure">
      <p class="prose">{t('homework-whose', { name: receipt.name, stars: starsIn(receipt) })}</p>
      <div class="button-row">
        {#each likely as pupil (pupil.id)}{@render choice(receipt, pupil)}{/each}
        <Button
          icon="common/icon-people"
          label={t('homework-from-roster')}
          onclick={() => (asked = receipt)}
        />
      </div>
    </li>
  {/each}
  {#each withFate('refused') as { envelope, name, fault } (envelope)}
    <li class="caution" data-fate="refused">
      {@render note('warning', `${name ?? `…${envelope.slice(-12)}`}: ${errorText(fault!)}`)}
    </li>
  {/each}
  {#if elsewhere.length}
    <li class="caution stack" data-fate="elsewhere">
      <p class="prose">
        {t('homework-elsewhere', { names: [...new Set(elsewhere.map(({ name }) => name))] })}
      </p>
      <div class="button-row">
        <Button icon="common/icon-school" label={t('homework-find-class')} onclick={() => attempt(carry)} />
        <Button
          icon="common/icon-people"
          label={t('homework-sent-here-too')}
          data-adopt
          onclick={() => homeworks.adopt(elsewhere)}
        />
      </div>
    </li>
  {/if}
  {#each ['saved', 'known'] as const as fate (fate)}
    {const names = $derived(namesIn(withFate(fate)))}
    {#if names.length}
      <li data-fate={fate}>{@render note('check', t(`homework-fate-${fate}`, { names }))}</li>
    {/if}
  {/each}
</ul>

{#if asked}
  <Dialog title={asked.name!} icon="common/icon-people" wide onclose={() => (asked = undefined)}>
    <p class="prose">{t('homework-from-roster-about')}</p>
    <div class="button-row">
      {#each pupils as pupil (pupil.id)}{@render choice(asked, pupil)}{/each}
    </div>
  </Dialog>
{:else if classes}
  <Dialog title={t('homework-find-class')} icon="common/icon-school" onclose={() => (classes = undefined)}>
    <WhichClass codes={classes} envelopes={envelopesOf(elsewhere)} />
  </Dialog>
{/if}
