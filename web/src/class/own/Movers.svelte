<!-- @component The buttons that move a step or a part of a lesson, and drop it. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { RoundButton } from '$shared/ui';

  interface Props {
    what: string;
    /** By it, the editor finds a button again after a move. */
    id: string;
    canMove: (by: -1 | 1) => boolean;
    onmove: (by: -1 | 1) => void;
    ondrop?: () => void;
  }

  let { what, id, canMove, onmove, ondrop }: Props = $props();
</script>

<div class="movers">
  {#each [-1, 1] as const as by (by)}
    <span class="turned">
      <RoundButton
        icon={by < 0 ? 'common/icon-back' : 'common/icon-next'}
        label={t(by < 0 ? 'own-earlier' : 'own-later', { what })}
        inactive={!canMove(by)}
        data-move="{id} {by}"
        onclick={() => onmove(by)}
      />
    </span>
  {/each}
  <RoundButton
    icon="common/icon-bin"
    label={t('own-remove', { what })}
    inactive={!ondrop}
    data-drop={id}
    onclick={ondrop}
  />
</div>

<style>
  .movers {
    --target: var(--target-min);
    display: flex;
    gap: var(--gap-small);
    margin-left: auto;
  }

  .turned {
    display: flex;
  }

  .turned :global(img) {
    transform: rotate(90deg);
  }
</style>
