<!-- @component The pupils, each with her vote and its mark, or her throws so far, and the class's door. -->
<script lang="ts">
  import type { Schema } from '$shared/api';
  import { t } from '$shared/text';
  import { Panel, Sprite } from '$shared/ui';
  import Name from '../results/Name.svelte';
  import Emblem from '../Emblem.svelte';
  import type { TeacherView } from '../line.svelte';
  import { wordsOf } from '../steps';
  import type { Leader } from './leader';
  import MarkKey from './MarkKey.svelte';
  import MarkSign from './MarkSign.svelte';
  import Switches from './Switches.svelte';

  let { view, leader, onpick }: { view: TeacherView; leader: Leader; onpick: (pupil: number) => void } =
    $props();

  const { step, pupils, stage } = $derived(view);

  const came = $derived(pupils.filter(({ has_come }) => has_come).length);

  function stateOf({ has_come, vote, tally, done }: Schema['TeachersRow']): string | undefined {
    if (!has_come) return t('thinking-not-here');
    if (step.kind === 'watch' && done) return t('lab-finished');
    if (step.kind === 'vote' && vote) return wordsOf(step, vote);
    if (step.kind === 'throw' && tally) return t('lab-score', { hits: tally.throws, count: step.times });
  }
</script>

<Panel title={t('class-pupils', { count: pupils.length })} icon="common/icon-person">
  {#if pupils.length}
    {#if came < pupils.length}<p>{t('thinking-came', { done: came, count: pupils.length })}</p>{/if}
    <ul>
      {#each pupils as pupil (pupil.id)}
        {const state = $derived(stateOf(pupil))}
        <li>
          <button
            type="button"
            class={['with-icon', { done: pupil.done && !pupil.mark }]}
            data-pupil={pupil.id}
            data-came={pupil.has_come}
            data-mark={pupil.mark}
            onclick={() => onpick(pupil.id)}
          >
            <Emblem sign={pupil} size="1.9em" faded={!pupil.here} />
            <span class="words rest-of-row">
              <Name sign={pupil} />{#if state}<small><bdi>{state}</bdi></small>{/if}
            </span>
            {#if pupil.help}
              <Sprite
                name="house/help-{pupil.help}"
                size="1.2em"
                label={t('help-has', { level: pupil.help })}
              />
            {/if}
            {#if pupil.has_come && !pupil.here}
              <Sprite
                name="common/icon-wifi-off"
                size="1.2em"
                inset="1px auto auto 1px"
                label={t('table-away')}
              />
            {/if}
            {#if pupil.mark}<MarkSign mark={pupil.mark} size="1.35em" />{/if}
          </button>
        </li>
      {/each}
    </ul>
    <MarkKey marks={pupils.map(({ mark }) => mark)} />
  {:else}
    <p>{t('error-class-is-empty')}</p>
  {/if}
  <Switches {stage} {leader} />
</Panel>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10em, 1fr));
    gap: 4px;
    font-size: 0.92em;
  }

  button {
    position: relative;
    gap: 0.15em;
    width: 100%;
    height: 100%;
    min-height: var(--target-min);
    padding: 0 0.2em;
    border-radius: var(--radius-small);
    background: var(--white);
    text-align: left;
  }

  /* Green is only for a right answer. */
  [data-mark='right'] {
    background: var(--jelly-green-pale);
  }

  [data-mark='wrong'] {
    background: var(--jelly-orange-pale);
  }

  [data-mark='opinion'] {
    background: var(--jelly-purple-pale);
  }

  [data-mark='guess'],
  .done {
    background: var(--sky);
  }

  [data-came='false'] {
    border: 2px dashed var(--cream-shade);
    background: none;
    color: var(--ink-soft);
  }

  .words {
    padding: 0.15em 0;
    line-height: 1;
  }

  small,
  p {
    font-weight: 700;
  }
</style>
