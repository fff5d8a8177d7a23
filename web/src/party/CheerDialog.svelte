<!-- @component The few things that one can say to the table. There is no chat. -->
<script lang="ts">
  import { CHEERS, type Cheer } from '$shared/api';
  import { t } from '$shared/text';
  import { Dialog, Sprite } from '$shared/ui';

  let { oncheer, onclose }: { oncheer: (cheer: Cheer) => void; onclose: () => void } = $props();

  function send(cheer: Cheer): void {
    oncheer(cheer);
    onclose();
  }
</script>

<Dialog title={t('cheers-title')} icon="common/icon-cheer" {onclose}>
  <div>
    {#each CHEERS as cheer (cheer)}
      <button class="picture-tile" type="button" onclick={() => send(cheer)}>
        <Sprite name="common/cheer-{cheer}" size="calc(var(--target) * 1.2)" />
        {t(`cheer-${cheer}`)}
      </button>
    {/each}
  </div>
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--gap);
  }
</style>
