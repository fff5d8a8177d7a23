<!-- @component The misconceptions that pupils still hold. Those of the open question come first. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { Button, Panel } from '$shared/ui';
  import type { TeacherView } from '../line.svelte';
  import Belief from './Belief.svelte';

  let { view }: { view: TeacherView } = $props();

  const AT_FIRST = 2;

  let showsAll = $state(false);
  /** The one that she has opened, or none. Until she chooses, it is the first. */
  let chosen = $state<string | null>();

  const offered = $derived(view.step.kind === 'vote' ? view.step.wrong.map(({ myth }) => myth) : []);
  const held = $derived(
    view.beliefs
      .filter(({ holders }) => holders.length)
      .sort((one, other) => Number(offered.includes(other.myth)) - Number(offered.includes(one.myth))),
  );
  const shown = $derived(showsAll ? held : held.slice(0, AT_FIRST));
  const open = $derived(
    chosen === null ? null : (shown.find(({ myth }) => myth === chosen) ?? shown.find(Boolean))?.myth,
  );
</script>

{#if held.length}
  <Panel title={t('thinking-title')} icon="common/icon-hint" data-beliefs>
    <ul class="stack">
      {#each shown as belief (belief.myth)}
        {const isOpen = $derived(belief.myth === open)}
        <Belief {belief} {view} {isOpen} ontoggle={() => (chosen = isOpen ? null : belief.myth)} />
      {/each}
    </ul>
    {#if shown.length < held.length}
      <div>
        <Button
          icon="common/icon-plus"
          label={t('thinking-more', { count: held.length - shown.length })}
          data-more-beliefs
          onclick={() => (showsAll = true)}
        />
      </div>
    {/if}
    <p class="soft-note">{t('thinking-caution')}</p>
  </Panel>
{/if}
