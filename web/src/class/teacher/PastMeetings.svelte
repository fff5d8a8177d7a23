<!-- @component The meetings so far, the latest first. Each leads to its summary. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { Sprite } from '$shared/ui';
  import { lessonTitle } from '../lessons/lessons';
  import type { TeacherView } from '../line.svelte';
  import { dayWords } from '../days';

  let { view, most }: { view: TeacherView; most?: number } = $props();

  const meetings = $derived(view.meetings.map((meeting, at) => ({ ...meeting, number: at + 1 })).reverse());
</script>

{#if meetings.length}
  <ul class="stack">
    {#each meetings.slice(0, most) as { number, at, lessons, came } (number)}
      <li>
        <a class="white-card with-picture" href="#/class/{view.code}/summary/{number}" data-meeting={number}>
          <span class="rest-of-row">
            <strong>{lessons.map(lessonTitle).join(' · ') || t('class-step-tables')}</strong>
            <small class="soft-note">{dayWords(at, 'weekday')} · {t('meeting-came', { count: came })}</small>
          </span>
          <Sprite name="common/icon-chart" size="1.8em" label={t('class-summary')} />
        </a>
      </li>
    {/each}
  </ul>
{:else}
  <p class="prose">{t('meeting-none')}</p>
{/if}

<style>
  ul {
    gap: var(--gap-small);
  }

  a {
    min-height: var(--target);
    padding: var(--gap-small) var(--gap);
    color: inherit;
    text-decoration: none;
    overflow-wrap: break-word;
  }

  small {
    display: block;
  }
</style>
