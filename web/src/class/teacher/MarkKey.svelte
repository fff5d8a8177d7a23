<!-- @component What the marks that are in use mean. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { Sprite } from '$shared/ui';
  import { MARKS, type Mark } from './marks';

  let { marks }: { marks: readonly (Mark | null | undefined)[] } = $props();

  const used = $derived(MARKS.filter((mark) => marks.includes(mark)));
</script>

{#if used.length}
  <ul>
    {#each used as mark (mark)}
      <li class="with-icon"><Sprite name="class/mark-{mark}" size="1.2em" />{t(`thinking-mark-${mark}`)}</li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 1em;
    font-size: 0.9em;
    font-weight: 700;
  }
</style>
