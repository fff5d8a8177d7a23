<!-- @component One line that says where the children are kept, and what a grown-up can do about it here. -->
<script lang="ts">
  import { isServed } from '$shared/api';
  import { keeper } from '$shared/facts/keeper.svelte';
  import { go } from '$shared/route.svelte';
  import { onStorageProblem } from '$shared/storage';
  import { Task } from '$shared/task.svelte';
  import { errorText, t } from '$shared/text';
  import { Button, Panel, Sprite } from '$shared/ui';
  import Devices from '../computer/Devices.svelte';
  import Visiting from '../computer/Visiting.svelte';
  import { isSafariTab } from '../offline/safari';
  import FamilyLinkDialog from './FamilyLinkDialog.svelte';

  const SAFE = ['computer', 'home', 'hosted', 'app'];

  let isPersisted = $state(false);
  let isUnsaved = $state(false);
  let isSharing = $state(false);
  const asking = new Task();

  const { keeping, problem } = $derived(keeper);
  const place = $derived.by(() => {
    if (keeping?.is_kept && problem) return 'behind';
    if (keeping?.is_kept) return keeping.is_owner ? 'computer' : keeping.is_home ? 'home' : 'hosted';
    if (isUnsaved) return 'nowhere';
    if (isSafariTab()) return 'safari';
    return !isServed() && isPersisted ? 'app' : 'browser';
  });
  const isStuck = $derived(['family-damaged', 'family-too-long'].includes(problem?.code ?? ''));

  void navigator.storage?.persisted?.().then(
    (is) => (isPersisted = is),
    () => undefined,
  );
  $effect(() => onStorageProblem((fault) => (isUnsaved ||= fault === 'forbidden' || fault === 'full')));

  async function begin(): Promise<void> {
    isSharing = await asking.attempt(() => keeper.beginKeeping());
  }

  /** A home computer begins again by itself. A hosted table must be asked, and gives a new link. */
  async function replace(): Promise<void> {
    if ((await asking.attempt(() => keeper.endKeeping())) && isServed() && !keeper.keeping?.is_home)
      await begin();
  }
</script>

<Panel tone="ice">
  <div class={['line with-icon', 'caution', { safe: SAFE.includes(place) }]} data-keeping={place}>
    <Sprite name="common/icon-{SAFE.includes(place) ? 'check' : 'home'}" size="2em" />
    <p role="status">
      {t(`keeping-${place}`)}
      {#if problem && problem.code !== 'no-connection'}{errorText(problem)}{/if}
      {#if place === 'hosted' && keeping?.keep_days}{t('keeping-days', { days: keeping.keep_days })}{/if}
    </p>
  </div>
  {#if keeper.isVisiting}
    <Visiting />
  {:else if isStuck}
    <Button icon="common/icon-again" label={t('keeping-afresh')} onclick={replace} />
  {:else if keeping?.is_owner}
    <Devices />
  {:else if keeper.link}
    <Button icon="common/icon-link" label={t('keeping-link')} onclick={() => (isSharing = true)} />
  {:else if isServed() && keeping && !keeping.is_home}
    <Button icon="common/icon-lock" label={t('keeping-begin')} tone="sea" onclick={begin} />
  {:else if place === 'safari'}
    <Button
      icon="common/icon-phone"
      label={t('road-install')}
      tone="sun"
      onclick={() => go('family', 'home-screen')}
    />
  {/if}
</Panel>

{#if isSharing && keeper.link}<FamilyLinkDialog link={keeper.link} onclose={() => (isSharing = false)} />{/if}

<style>
  .line {
    background: var(--white);
    font-size: var(--text-small);
  }

  .safe {
    background: var(--jelly-green-pale);
  }
</style>
