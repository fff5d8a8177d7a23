<!-- @component Every step. A tap moves all the devices there. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { Panel, Sprite } from '$shared/ui';
  import { lessonTitle, type Lesson, type Step } from '../lessons/lessons';
  import { iconOf, titleOf } from '../steps';
  import { isApart, stepsOf, usual } from '../course';
  import type { Leader } from './leader';

  interface Props {
    step: Step;
    hasTables: boolean;
    leader: Leader;
    lesson?: Lesson;
  }

  let { step: now, hasTables, leader, lesson }: Props = $props();

  const hasOwnGame = $derived(stepsOf(lesson).some(({ kind }) => kind === 'tables'));
  const games = $derived(hasTables && (!hasOwnGame || isApart(now)) ? [usual('tables'), usual('casts')] : []);
  const steps = $derived([usual('gather'), ...stepsOf(lesson), ...games, usual('end')]);
</script>

<Panel title={lesson ? lessonTitle(lesson) : t('class-steps')} icon="common/icon-map">
  <ol>
    {#each steps as step (step.name)}
      <li>
        <button
          type="button"
          class="with-icon"
          aria-current={step.name === now.name ? 'step' : undefined}
          data-go={step.name}
          onclick={() => leader.goTo(step.name)}
        >
          <Sprite name={iconOf(step)} size="1.7em" />{titleOf(step)}
        </button>
      </li>
    {/each}
  </ol>
</Panel>

<style>
  button {
    gap: 0.5em;
    width: 100%;
    min-height: var(--target-min);
    padding: 0 0.5em;
    border: var(--line) solid transparent;
    border-radius: var(--radius-small);
    text-align: left;
  }

  button:hover {
    background: var(--white);
  }

  button[aria-current] {
    border-color: var(--ink);
    background: var(--shallows);
  }
</style>
