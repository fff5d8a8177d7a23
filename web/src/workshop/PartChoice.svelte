<!-- @component The parts of an edition's full kit, one of which is to be printed alone. -->
<script lang="ts">
  import { api, ask, problemOf } from '$shared/api';
  import type { Table } from '$shared/editor/editions';
  import type { Printout } from '$shared/paper';
  import { errorText, t } from '$shared/text';
  import { Choice } from '$shared/ui';

  let {
    table,
    paper,
    value = $bindable(),
  }: { table: Table; paper: Printout['paper']; value: string } = $props();

  const asked = $derived(
    ask(api.POST('/api/print/parts', { body: { game: table.game, edition: table, paper } })),
  );
</script>

{#await asked}
  <p>{t('common-waiting')}</p>
{:then parts}
  <Choice
    label={t('kit-which-part')}
    tileWidth="6.5em"
    options={parts.map(({ name, sprite, pages, two_sided }) => ({
      value: name,
      label: t(`kit-part-${name}`),
      icon: sprite,
      note: t(two_sided ? 'kit-pages-two-sided' : 'kit-pages', { count: pages }),
    }))}
    bind:value
  />
  {#if parts.some(({ name, two_sided }) => name === value && two_sided)}<p>{t('kit-two-sided')}</p>{/if}
{:catch error}
  <p class="alarm">{errorText(problemOf(error))}</p>
{/await}

<style>
  p {
    font-size: var(--text-small);
  }
</style>
