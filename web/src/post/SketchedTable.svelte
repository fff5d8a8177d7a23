<!-- @component The game's own table, standing still at a link's sketch. Its guide says what it is given. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Snapshot } from '$shared/api';
  import { go } from '$shared/route.svelte';
  import { keepPrivate } from '$shared/speech';
  import type { GameParts, Prompt, Sitting } from '$shared/table';
  import { setCorners } from '$shared/table/corners';
  import { LocalSitting } from '$shared/table/local-sitting';
  import { t } from '$shared/text';
  import { MuteButton, RoundButton } from '$shared/ui';
  import RaceStrip from '../room/RaceStrip.svelte';

  let { snapshot, parts, prompt }: { snapshot: Snapshot; parts: GameParts; prompt: Prompt } = $props();

  class Still extends LocalSitting implements Sitting {
    readonly mode = 'replay';
    readonly moves = [];
    readonly busy = false;
    readonly hint = null;

    get remark(): Prompt {
      return prompt;
    }

    send(): void {}
    explain(): void {}
    say(): void {}
  }

  const sitting = new Still();
  untrack(() => {
    keepPrivate(snapshot.names);
    sitting.playback.push(snapshot);
  });
  setCorners({ left, right });
</script>

{#snippet left()}<RoundButton
    icon="common/icon-home"
    label={t('common-back')}
    onclick={() => go()}
  />{/snippet}
{#snippet right()}<MuteButton />{/snippet}

<div class="table rest-of-row" data-sketch><parts.Table {sitting} /></div>
{#if snapshot.race}<RaceStrip game={snapshot.game} race={snapshot.race} />{/if}

<style>
  .table {
    --safe-bottom: 0px;
    position: relative;
    isolation: isolate;
    min-height: 0;
    overflow: clip;
  }
</style>
