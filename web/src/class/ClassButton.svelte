<!-- @component One of her classes in a list: its name, and when it last met. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { Sprite } from '$shared/ui';
  import type { Listed } from './opening';
  import { classTitle } from './signs';
  import { dayWords } from './days';

  let { listed, onclick }: { listed: Listed; onclick: () => void } = $props();

  const { code, lastMet } = $derived(listed);
</script>

<button type="button" class="white-card with-picture springy" data-class={code} {onclick}>
  <Sprite name="common/icon-school" size="calc(var(--target) * 0.7)" />
  <span class="rest-of-row">
    <bdi>{classTitle(listed)}</bdi>
    {#if lastMet !== undefined}
      <small class="soft-note">
        {lastMet ? t('meeting-last', { day: dayWords(lastMet, 'weekday') }) : t('meeting-none')}
      </small>
    {/if}
  </span>
</button>

<style>
  button {
    width: 100%;
    min-height: var(--target);
    padding: var(--gap-small) var(--gap);
    text-align: start;
  }

  bdi {
    font-size: var(--text-large);
    font-weight: 900;
    overflow-wrap: break-word;
  }

  small {
    display: block;
  }
</style>
