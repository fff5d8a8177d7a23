<!-- @component The game that a lesson's step suggests, while no tables are dealt. -->
<script lang="ts">
  import type { Schema } from '$shared/api';
  import { editionEmblem } from '$shared/catalog';
  import { Both, Sprite } from '$shared/ui';

  let { step, size }: { step: Schema['Usual']; size: string } = $props();
</script>

<div class="centred" data-awaits={step.game}>
  {#if step.game && step.edition}
    <Sprite name={editionEmblem(step.game, step.edition)} {size} />
    <strong><Both id="game-name-{step.game}" /></strong>
    <span><Both id="edition-name-{step.game}-{step.edition}" /></span>
  {:else}
    <Sprite name="common/icon-people" {size} />
  {/if}
</div>

<style>
  div {
    font-size: 1.2em;
    text-align: center;
  }
</style>
