<!-- @component The pupils, each with her vote or her throws so far, and the class's door. -->
<script lang="ts">
  import type { Schema } from '$shared/api';
  import { t } from '$shared/text';
  import { Panel, Sprite } from '$shared/ui';
  import Name from '../results/Name.svelte';
  import Emblem from '../Emblem.svelte';
  import type { TeacherView } from '../line.svelte';
  import { wordsOf } from '../steps';
  import type { Leader } from './leader';
  import Switches from './Switches.svelte';

  let { view, leader, onpick }: { view: TeacherView; leader: Leader; onpick: (pupil: number) => void } =
    $props();

  const { step, pupils, stage } = $derived(view);

  function stateOf({ vote, tally }: Schema['TeachersRow']): string | undefined {
    if (step.kind === 'vote' && vote) return wordsOf(step, vote);
    if (step.kind === 'throw' && tally) return t('lab-score', { hits: tally.throws, count: step.times });
  }
</script>

<Panel title={t('class-pupils', { count: pupils.length })} icon="common/icon-person">
  {#if pupils.length}
    <ul>
      {#each pupils as pupil (pupil.id)}
        {const state = $derived(stateOf(pupil))}
        <li>
          <button
            type="button"
            class={['with-icon', { done: pupil.done }]}
            data-pupil={pupil.id}
            onclick={() => onpick(pupil.id)}
          >
            <Emblem sign={pupil} size="1.9em" faded={!pupil.here} />
            <span class="words rest-of-row">
              <Name sign={pupil} />{#if state}<small>{state}</small>{/if}
            </span>
            {#if pupil.help}
              <Sprite
                name="house/help-{pupil.help}"
                size="1.2em"
                label={t('help-has', { level: pupil.help })}
              />
            {/if}
            {#if !pupil.here}<Sprite name="common/icon-wifi-off" size="1.1em" label={t('table-away')} />{/if}
          </button>
        </li>
      {/each}
    </ul>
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
    gap: 0.3em;
    width: 100%;
    height: 100%;
    min-height: var(--target-min);
    padding: 0 0.3em;
    border-radius: var(--radius-small);
    background: var(--white);
    text-align: left;
  }

  .done {
    background: var(--jelly-green-pale);
  }

  .words {
    line-height: 1;
  }

  small,
  p {
    font-weight: 700;
  }
</style>
