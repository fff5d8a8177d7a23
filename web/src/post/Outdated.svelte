<!-- @component For a link that is behind the game on this device, or goes another way. -->
<script lang="ts">
  import { go, goInstead } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { Bubble, Button, Screen } from '$shared/ui';

  let { isForked, code, onanyway }: { isForked: boolean; code: string; onanyway: () => void } = $props();

  const id = $derived(isForked ? 'link-forked' : 'link-old');
</script>

<Screen title={t('link-title')} onback={() => go()} width="32em">
  <div data-says={id}><Bubble guide="common/seal-surprise" picture="common/icon-clock" {id} /></div>
  {#snippet footer()}
    {#if isForked}<Button icon="common/letter" label={t('link-anyway')} onclick={onanyway} />{/if}
    <Button
      icon="common/icon-play"
      label={t(isForked ? 'link-keep-ours' : 'link-newest')}
      tone="sun"
      size={isForked ? 'normal' : 'main'}
      suggested={!isForked}
      onclick={() => goInstead('room', code)}
    />
  {/snippet}
</Screen>
