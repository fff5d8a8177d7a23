<!--
@component The unit: for each age, three lessons between two checks. Each leads to its plan, or with `onchoose`
is chosen for a class, whose `meetings` tell what it has had and what comes next.
-->
<script lang="ts">
  import type { Schema } from '$shared/api';
  import { t } from '$shared/text';
  import { Sprite } from '$shared/ui';
  import { nextOn, taughtIn } from '../course';
  import { dayWords } from '../days';
  import { agesOf, emblemOf, isCheck, lessonTitle, pathOf, startOf, type Lesson } from './lessons';

  interface Props {
    meetings?: readonly Schema['ListedMeeting'][];
    chosen?: string | null;
    /** The class is in the middle of the chosen one. */
    isBrokenOff?: boolean;
    onchoose?: (name: string) => void;
  }

  let { meetings = [], chosen, isBrokenOff = false, onchoose }: Props = $props();

  const group = $props.id();
  const taught = $derived(taughtIn(meetings));
</script>

{#snippet face(lesson: Lesson, path: Lesson[])}
  {const at = $derived(taught.get(lesson.name))}
  {const isUnfinished = $derived(isBrokenOff && lesson.name === chosen)}
  {const count = $derived(startOf(lesson, lesson.activities.length))}
  <Sprite name={emblemOf(lesson)} size={isCheck(lesson) ? '1.7em' : '2.4em'} />
  <span class="rest-of-row">
    <strong>{isCheck(lesson) ? t(`unit-check-${lesson.role}`) : lessonTitle(lesson)}</strong>
    <small>
      {#if isCheck(lesson)}{t('unit-minutes', { count })}{:else}{t('unit-lesson', {
          number: path.indexOf(lesson),
          count,
        })}{/if}{#if at}&nbsp;· {dayWords(at, 'short')}{/if}
    </small>
    {#if isUnfinished}<small data-broken-off={lesson.name}>{t('unit-broken-off')}</small>{/if}
  </span>
  {#if taught.has(lesson.name) && !isUnfinished}
    <Sprite name="signs/yes" size="1.5em" label={t('unit-taught')} />
  {:else if !isBrokenOff && lesson === nextOn(path, taught)}
    <small class="next" data-next={lesson.name}>{t('unit-next')}</small>
  {/if}
{/snippet}

<div class="lessons">
  {#each [true, false] as isForLittle (isForLittle)}
    {const path = pathOf(isForLittle)}
    <div role="group" aria-labelledby="{group}-{isForLittle}">
      <p id="{group}-{isForLittle}">{agesOf(isForLittle)}</p>
      <ol>
        {#each path as lesson (lesson.name)}
          {const classes = $derived([
            'stop with-icon',
            { check: isCheck(lesson), chosen: lesson.name === chosen },
          ])}
          <li>
            {#if onchoose}
              <label class={[classes, 'focus-ring']}>
                <input
                  type="radio"
                  class="over-label"
                  name={group}
                  value={lesson.name}
                  checked={lesson.name === chosen}
                  onchange={() => onchoose(lesson.name)}
                />
                {@render face(lesson, path)}
              </label>
            {:else}
              <a class={classes} href="#/lab/teacher/{lesson.name}">{@render face(lesson, path)}</a>
            {/if}
          </li>
        {/each}
      </ol>
    </div>
  {/each}
</div>

<style>
  .lessons {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 15em), 1fr));
    gap: var(--gap);
  }

  p {
    margin-bottom: var(--gap-small);
    font-weight: 900;
  }

  /* The line that joins the stops. */
  li + li::before {
    content: '';
    display: block;
    width: 4px;
    height: 6px;
    margin-left: 1.7em;
    background: var(--sea);
  }

  .stop {
    position: relative;
    gap: 0.5em;
    min-height: var(--target-min);
    padding: 0.15em 0.5em;
    border: var(--line) solid var(--cream-shade);
    border-radius: var(--radius-small);
    background: var(--white);
    color: inherit;
    line-height: 1.15;
    text-decoration: none;
  }

  .check {
    gap: 0.85em;
    padding-left: 0.85em;
    border-style: dashed;
    background: none;
  }

  .chosen {
    border: var(--line) solid var(--ink);
    background: var(--shallows);
  }

  small {
    display: block;
    color: var(--ink-soft);
  }

  .next {
    padding: 0.2em 0.6em;
    border-radius: var(--radius-round);
    background: var(--deep);
    color: var(--white);
    white-space: nowrap;
  }
</style>
