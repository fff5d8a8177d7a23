<!-- @component She reorders, drops, changes and adds the steps of a lesson of her own. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { announce } from '$shared/announce';
  import { attempt } from '$shared/attempt';
  import { go, goInstead } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { Button, Panel, RoundButton, Screen, Sprite, Switch, TextField } from '$shared/ui';
  import { unfinished } from '$shared/unfinished';
  import { hasSteps, LONGEST_TITLE } from '../lessons/hers';
  import { startOf, toPlan, type Activity, type Step } from '../lessons/lessons';
  import { partTitle } from '../lessons/parts';
  import { blankPart } from '../lessons/starting';
  import { iconOf, titleOf } from '../steps';
  import { canMoveStep, withItem, withMoved, withStepMoved, withSteps } from './arranging';
  import { Editing } from './editing.svelte';
  import { castOf } from './form';
  import Movers from './Movers.svelte';
  import PartFields from './PartFields.svelte';
  import { saveFile } from './requests';
  import StepDialog from './StepDialog.svelte';

  let { id }: { id: string } = $props();

  const MOST_PARTS = 40;

  const editing = untrack(() => new Editing(id));
  const lesson = $derived(editing.lesson);
  const parts = $derived(lesson?.activities ?? []);

  /** The step that is being set up. One past the last of its part is a new one. */
  const keptPlace = untrack(() => unfinished<{ part: number; at: number } | undefined>(`own-place/${id}`));
  let open = $state.raw(keptPlace.read());

  $effect(() => keptPlace.keep(open));
  $effect(() => {
    if (!lesson) goInstead('class');
  });

  /** The button that was pressed has moved or gone, so the focus is put where she would go on. */
  async function arrange(activities: Activity[], focus: string): Promise<void> {
    editing.change({ activities });
    await tick();
    document.querySelector<HTMLElement>(focus)?.focus();
    await editing.settle();
  }

  function moveStep(part: number, at: number, by: -1 | 1): void {
    const step = parts[part].steps[at];
    const moved = withStepMoved(parts, part, at, by);
    const number = moved.flatMap(({ steps }) => steps).indexOf(step) + 1;
    announce(t('own-moved', { what: titleOf(step), number }));
    void arrange(moved, `[data-move="${step.name} ${by}"]`);
  }

  function put(step: Step): Promise<boolean> {
    const { part, at } = open!;
    return editing.changeSteps(withSteps(parts, part, withItem(parts[part].steps, at, step)));
  }

  async function finish(): Promise<void> {
    if (!(await editing.settle())) return;
    if (lesson && hasSteps(lesson)) toPlan(lesson);
    else go('class');
  }
</script>

{#if lesson}
  <div class="close-set" data-editor={id} onchange={() => open || editing.settle()}>
    <Screen title={t('own-editor')} emblem="common/icon-brush" onback={() => go('class')} fromTop>
      <Panel>
        <TextField
          label={t('own-title')}
          maxlength={LONGEST_TITLE}
          note={t('own-kept-about', { count: startOf(lesson, parts.length) })}
          spellcheck
          bind:value={() => lesson.title, (title) => editing.change({ title }, 'title')}
        />
        <Switch
          icon="common/icon-baby"
          label={t('own-for-little')}
          bind:checked={() => lesson.is_for_little, (is_for_little) => editing.change({ is_for_little })}
        />
      </Panel>

      {#each parts as part, number (number)}
        {const from = $derived(startOf(lesson, number))}
        <Panel data-part={number}>
          <div class="row">
            <h2>
              {partTitle(part)}
              <small class="soft-note">{t('lab-teacher-minutes', { from, to: from + part.minutes })}</small>
            </h2>
            <Movers
              what={partTitle(part)}
              id="part-{number}"
              canMove={(by) => !!parts[number + by]}
              onmove={(by) =>
                arrange(withMoved(parts, number, by), `[data-move="part-${number + by} ${by}"]`)}
              ondrop={parts.length > 1 ? () => arrange(withItem(parts, number), '[data-undo]') : undefined}
            />
          </div>
          <ol>
            {#each part.steps as step, at (step.name)}
              <li class="row white-card" data-own-step={step.name}>
                <button
                  type="button"
                  class="with-icon"
                  title={t('own-change-step')}
                  onclick={() => (open = { part: number, at })}
                >
                  <Sprite name={iconOf(step)} size="1.7em" /><span class="rest-of-row">{titleOf(step)}</span>
                </button>
                <Movers
                  what={titleOf(step)}
                  id={step.name}
                  canMove={(by) => canMoveStep(parts, number, at, by)}
                  onmove={(by) => moveStep(number, at, by)}
                  ondrop={() =>
                    arrange(
                      withSteps(parts, number, withItem(part.steps, at)),
                      `[data-add-step="${number}"]`,
                    )}
                />
              </li>
            {/each}
          </ol>
          <div>
            <Button
              icon="common/icon-plus"
              label={t('own-add-step')}
              tone={hasSteps(lesson) ? 'cream' : 'sun'}
              data-add-step={number}
              onclick={() => (open = { part: number, at: part.steps.length })}
            />
          </div>
          <PartFields
            {part}
            onchange={(key, value) =>
              editing.change(
                { activities: withItem(parts, number, { ...part, [key]: value }) },
                `${key} ${number}`,
              )}
          />
        </Panel>
      {/each}

      <div class="centred-row">
        <Button
          icon="common/icon-plus"
          label={t('own-add-part')}
          inactive={parts.length >= MOST_PARTS}
          data-add-part
          onclick={() => arrange([...parts, blankPart()], `[data-add-step="${parts.length}"]`)}
        />
        <Button
          icon="common/icon-save"
          label={t('workshop-export')}
          data-save-lesson
          onclick={() => attempt(() => saveFile(lesson))}
        />
      </div>

      {#snippet footer()}
        <RoundButton
          icon="common/icon-undo"
          label={t('table-undo')}
          inactive={!editing.canUndo}
          data-undo
          data-repeats
          onclick={() => editing.undo()}
        />
        <Button
          icon="common/icon-check"
          label={t('common-done')}
          tone={hasSteps(lesson) ? 'sun' : 'cream'}
          data-lesson-done
          onclick={finish}
        />
      {/snippet}
    </Screen>

    {#if open && parts[open.part]}
      {const steps = $derived(parts[open.part].steps)}
      <StepDialog
        step={steps[open.at]}
        cast={castOf(steps.at(-1))}
        onstep={put}
        onclose={() => (open = undefined)}
      />
    {/if}
  </div>
{/if}

<style>
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--gap-small);
  }

  h2,
  button {
    flex: 1 1 7em;
    min-width: 0;
  }

  h2 {
    font-size: var(--text-large);
  }

  small {
    display: block;
  }

  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap-small);
  }

  li {
    padding: 3px 3px 6px var(--gap-small);
    border-color: var(--cream-shade);
  }

  button {
    min-height: var(--target-min);
    line-height: 1.1;
    text-align: start;
  }
</style>
