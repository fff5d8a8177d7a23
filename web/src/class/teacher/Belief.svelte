<!-- @component One misconception: who still holds it, and, once it is opened, what to do about it. -->
<script lang="ts">
  import type { Schema } from '$shared/api';
  import { go } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { Button, Sprite } from '$shared/ui';
  import { stopTitle, tryStop } from '../levels';
  import type { TeacherView } from '../line.svelte';
  import { among, thatOf } from './marks';
  import Named from './Named.svelte';

  interface Props {
    belief: Schema['Belief'];
    view: TeacherView;
    isOpen: boolean;
    ontoggle: () => void;
  }

  let { belief, view, isOpen, ontoggle }: Props = $props();

  const { myth, level, holders } = $derived(belief);
</script>

<li class="belief" data-belief={myth}>
  <button type="button" class="with-icon" aria-expanded={isOpen} onclick={ontoggle}>
    <span class="rest-of-row">{t('thinking-still-think', { count: holders.length, ...thatOf(myth) })}</span>
    <Sprite name={isOpen ? 'common/icon-minus' : 'common/icon-plus'} size="1.2em" />
  </button>
  <Named pupils={among(view.pupils, holders)} />
  {#if isOpen}
    <p class="prose">{t(`lab-myth-reply-${myth}`)}</p>
    <div class="button-row" data-helps={level}>
      <p>{t('thinking-helps', { level: stopTitle(level) })}</p>
      <Button icon="common/icon-play" label={t('thinking-try')} onclick={() => tryStop(level)} />
      <Button
        icon="common/icon-home"
        label={t('homework-set-this')}
        onclick={() => go('class', view.code, 'homework', 'new', level)}
      />
    </div>
  {/if}
</li>

<style>
  .belief {
    padding: 0 var(--gap) var(--gap);
    border-radius: var(--radius-small);
    background: var(--white);
  }

  button {
    width: 100%;
    min-height: var(--target-min);
    padding: var(--gap-small) 0;
    text-align: left;
  }

  .prose {
    margin: var(--gap) 0;
  }

  .button-row {
    align-items: center;
  }

  .button-row p {
    flex: 1 1 12em;
  }
</style>
