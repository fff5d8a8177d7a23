<!-- @component She ticks a few stops. Those that her class needs come first, and then the whole map. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Schema } from '$shared/api';
  import { randomId } from '$shared/id';
  import { go, goInstead } from '$shared/route.svelte';
  import { play } from '$shared/sound';
  import { Task } from '$shared/task.svelte';
  import { t } from '$shared/text';
  import { Button, fitted, notify, Panel, Screen, Sprite } from '$shared/ui';
  import { MOST_STOPS } from '../../../homework/links';
  import type { Stops } from '../../../homework/stops';
  import { titleOf } from '../../../voyage/words';
  import type { TeacherView } from '../../line.svelte';
  import { forClass, type Homeworks } from './homeworks.svelte';
  import { helping, suiting } from './suggesting';

  interface Props {
    view: TeacherView;
    homeworks: Homeworks;
    stops: Stops;
    unit: Schema['Unit'];
    ticked: readonly string[];
  }

  const props: Props = $props();
  // The suggestions stay where they are, whatever the class answers meanwhile.
  const { view, homeworks, stops, unit, ticked } = untrack(() => ({ ...props }));

  const id = randomId().slice(0, 12);
  const setting = new Task();
  const helped = new Map(helping(view));
  const suited = suiting(view, unit).filter((name) => stops.has(name) && !helped.has(name));
  const others = [...stops.keys()].filter((name) => !helped.has(name) && !suited.includes(name));
  const wasSet = new Set(homeworks.reports?.flatMap((report) => report.stops));

  /** In the order in which the children will play them. */
  let chosen = $state.raw([...new Set(ticked)].filter((name) => stops.has(name)).slice(0, MOST_STOPS));

  function toggle(name: string): void {
    play('tap');
    if (chosen.includes(name)) chosen = chosen.filter((each) => each !== name);
    else if (chosen.length < MOST_STOPS) chosen = [...chosen, name];
    else notify(t('homework-choose-about', { most: MOST_STOPS }), 'common/icon-warning');
  }

  async function set(): Promise<void> {
    if (await setting.run(() => homeworks.set(id, chosen))) goInstead('class', view.code, 'homework', id);
  }
</script>

{#snippet group(title: string, names: string[])}
  {#if names.length}
    <Panel {title}>
      <ul>
        {#each names as name (name)}
          {const stop = stops.get(name)!}
          {const place = $derived(chosen.indexOf(name) + 1)}
          <li>
            <button
              type="button"
              class="picture-tile springy"
              aria-pressed={place > 0}
              data-stop={name}
              onclick={() => toggle(name)}
            >
              <Sprite name={stop.picture} size="var(--target)" />
              <span {@attach fitted}>{titleOf(stop)}</span>
              <small class="soft-note" {@attach fitted}>
                {stop.experiment ? t('homework-experiment') : t(`voyage-idea-${stop.idea}`)}
              </small>
              {#if helped.has(name)}<small>{t('homework-helps', { count: helped.get(name) })}</small>{/if}
              {#if wasSet.has(name)}<small class="soft-note">{t('homework-was-set')}</small>{/if}
              {#if place}<b class="roundel">{place}</b>{/if}
            </button>
          </li>
        {/each}
      </ul>
    </Panel>
  {/if}
{/snippet}

<Screen
  title={forClass(view.name, t('homework-new'))}
  onback={() => go('class', view.code, 'homework')}
  width="60em"
  fromTop
>
  <p class="placard prose">{t('homework-choose-about', { most: MOST_STOPS })}</p>
  {@render group(t('homework-against'), [...helped.keys()])}
  {@render group(t('homework-suited'), suited)}
  {@render group(t('homework-from-map'), others)}
  {#snippet footer()}
    <Button
      icon="common/icon-link"
      label={t('homework-make', { count: chosen.length })}
      tone="sun"
      inactive={!chosen.length}
      data-set
      onrefuse={() => notify(t('homework-choose-about', { most: MOST_STOPS }), 'common/icon-hint')}
      onclick={set}
    />
  {/snippet}
</Screen>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(7.6em, 100%), 1fr));
    gap: var(--gap);
  }

  li {
    display: flex;
    min-width: 0;
  }

  button {
    justify-content: start;
    width: 100%;
  }

  small {
    font-size: 0.85em;
  }

  [aria-pressed='true'] {
    background: var(--shallows);
  }

  b {
    --diameter: 1.9em;
    top: 4px;
    right: 4px;
  }
</style>
