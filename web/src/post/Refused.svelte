<script lang="ts">
  import { go } from '$shared/route.svelte';
  import { errorPhrase, t, type CodedError } from '$shared/text';
  import { Bubble, Button, Screen } from '$shared/ui';

  let { problem }: { problem: CodedError } = $props();
</script>

<Screen title={t('link-title')} onback={() => go()} width="32em">
  <div data-says="error-{problem.code}">
    <Bubble guide="common/seal-brave" picture="common/cheer-oops" {...errorPhrase(problem)} />
  </div>
  {#snippet footer()}
    <Button icon="common/icon-copy" label={t('link-paste-other')} tone="sun" onclick={() => go('open')} />
  {/snippet}
</Screen>
