<!-- @component In the hub: her own lessons, and the ways to begin another. -->
<script lang="ts">
  import { problemOf, type Problem } from '$shared/api';
  import { errorText, t } from '$shared/text';
  import { Button, Dialog, FileButton, Panel, RoundButton } from '$shared/ui';
  import { deleteLesson, hasSteps, herLessons, type OwnLesson } from '../lessons/hers';
  import { agesOf, lessonTitle, loadLessons, toPlan } from '../lessons/lessons';
  import { editBlank, editCopy, editLesson, toEditor } from '../lessons/starting';
  import { lessonIn } from './requests';

  let isStarting = $state(false);
  let doomed = $state.raw<OwnLesson>();
  let refused = $state.raw<{ name: string; problem: Problem }>();

  async function open(file: File): Promise<void> {
    try {
      editLesson(await lessonIn(file));
    } catch (error) {
      refused = { name: file.name, problem: problemOf(error) };
    }
  }

  function throwAway({ id }: OwnLesson): void {
    deleteLesson(id);
    doomed = undefined;
  }
</script>

<Panel title={t('own-yours')} icon="common/icon-brush">
  {#each herLessons() as lesson (lesson.id)}
    {const what = $derived(lessonTitle(lesson))}
    <div class="hers" data-own-lesson={lesson.id}>
      <button
        type="button"
        class="white-card"
        onclick={() => (hasSteps(lesson) ? toPlan(lesson) : toEditor(lesson.id))}
      >
        {what}
      </button>
      <RoundButton
        icon="common/icon-brush"
        label="{t('own-edit')}: {what}"
        onclick={() => toEditor(lesson.id)}
      />
      <RoundButton
        icon="common/icon-bin"
        label={t('own-remove', { what })}
        onclick={() => (doomed = lesson)}
      />
    </div>
  {:else}
    <p class="prose">{t('own-yours-about')}</p>
  {/each}
  <div class="button-row">
    <Button
      icon="common/icon-plus"
      label={t('own-new')}
      data-new-lesson
      onclick={() => (isStarting = true)}
    />
    <FileButton label={t('own-open')} takesDrops data-open-lesson onfile={open} />
  </div>
</Panel>

{#if isStarting}
  <Dialog title={t('own-new')} icon="common/icon-plus" onclose={() => (isStarting = false)}>
    <Button
      icon="common/icon-brush"
      label={t('own-from-nothing')}
      wide
      data-start-from=""
      onclick={editBlank}
    />
    {#await loadLessons() then { lessons }}
      <div class="stack">
        <p>{t('own-from-another')}</p>
        {#each [...herLessons().filter(hasSteps), ...lessons] as lesson, at (at)}
          <button
            type="button"
            class="white-card"
            data-start-from={lesson.name}
            onclick={() => editCopy(lesson)}
          >
            {lessonTitle(lesson)}
            <small class="soft-note">{agesOf(lesson.is_for_little)}</small>
          </button>
        {/each}
      </div>
    {/await}
  </Dialog>
{:else if doomed}
  <Dialog
    title={t('own-remove', { what: lessonTitle(doomed) })}
    icon="common/icon-bin"
    onclose={() => (doomed = undefined)}
  >
    <p class="prose">{t('own-delete-about')}</p>
    {#snippet footer()}
      <Button label={t('class-keep')} tone="sun" onclick={() => (doomed = undefined)} />
      <Button icon="common/icon-bin" label={t('class-delete-yes')} onclick={() => throwAway(doomed!)} />
    {/snippet}
  </Dialog>
{:else if refused}
  <Dialog
    title={t('workshop-import-refused')}
    icon="common/icon-warning"
    onclose={() => (refused = undefined)}
  >
    <p>{refused.name}</p>
    <p class="caution prose" role="alert">
      {errorText(refused.problem)}
      {refused.problem.reason ? errorText(refused.problem.reason) : ''}
    </p>
  </Dialog>
{/if}

<style>
  .hers {
    --target: var(--target-min);
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    gap: var(--gap-small);
  }

  small {
    display: block;
  }

  button {
    min-height: calc(var(--target-min) + 4px);
    padding: var(--gap-small) var(--gap);
    text-align: start;
  }
</style>
