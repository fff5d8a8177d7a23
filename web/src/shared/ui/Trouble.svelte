<!-- @component A whole screen that says why something cannot be opened, with the ways on from there. -->
<script lang="ts">
  import { go } from '../route.svelte';
  import { errorPhrase, t, type CodedError } from '../text';
  import Bubble from './Bubble.svelte';
  import Button from './Button.svelte';
  import Screen from './Screen.svelte';

  let { problem }: { problem: CodedError } = $props();
</script>

<Screen title={t('app-name')} width="32em">
  <Bubble guide="common/seal-brave" picture="common/cheer-oops" {...errorPhrase(problem)} />
  {#snippet footer()}
    <Button icon="common/icon-again" label={t('common-try-again')} onclick={() => location.reload()} />
    <Button icon="common/icon-home" label={t('common-home')} tone="sun" onclick={() => go()} />
  {/snippet}
</Screen>
