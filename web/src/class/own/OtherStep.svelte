<!-- @component The fields of a step that is no question of hers: throws, an experiment, the tables, or one of ours. -->
<script lang="ts">
  import { catalog, editionEmblem, editionName } from '$shared/catalog';
  import { t, textOf } from '$shared/text';
  import { Choice, Stepper } from '$shared/ui';
  import { MOST_DICE } from '../../lab/free/casts';
  import { EXPERIMENTS } from '../../lab/experiments';
  import { lessonTitle, loadLessons } from '../lessons/lessons';
  import { lineOf, titleOf } from '../steps';
  import CastField from './CastField.svelte';
  import { MOST_THROWS, type Form } from './form';
  import Menu from './Menu.svelte';
  import Solution from './Solution.svelte';

  let { form = $bindable() }: { form: Form } = $props();

  const CHARTS = { catches: 'lab/jar-caught', totals: 'lab/dice-2', faces: 'common/die-3' };
</script>

{#if form.kind === 'throw'}
  <Choice
    label={t('own-what-to-count')}
    options={Object.entries(CHARTS).map(([value, icon]) => ({
      value: value as Form['chart'],
      icon,
      label: t(`own-chart-${value}`),
    }))}
    bind:value={form.chart}
  />
  {#if form.chart === 'catches'}
    <CastField label={t('own-kind-cast')} bind:cast={form.cast} />
  {:else if form.chart === 'totals'}
    <Stepper label={t('lab-dice')} icon="common/dice" min={1} max={MOST_DICE} bind:value={form.cast.dice} />
  {/if}
  <Stepper
    label={t('own-times')}
    icon="common/icon-again"
    min={1}
    max={MOST_THROWS}
    bind:value={form.times}
  />
{:else if form.kind === 'watch'}
  <Choice
    label={t('own-kind-watch')}
    hideLabel
    tileWidth="9em"
    options={[...EXPERIMENTS.keys()].map((value) => ({
      value,
      label: t(`lab-title-${value}`),
      icon: `lab/story-${value}`,
    }))}
    bind:value={form.experiment}
  />
{:else if form.kind === 'tables'}
  {#await catalog() then games}
    <Choice
      label={t('class-step-tables')}
      hideLabel
      tileWidth="8em"
      options={[
        ...games.flatMap(({ game, editions }) =>
          editions.map(({ name }) => ({
            value: `${game} ${name}`,
            label: editionName(game, name),
            note: t(`game-name-${game}`),
            icon: editionEmblem(game, name),
          })),
        ),
        { value: '', label: t('own-any-game'), icon: 'common/icon-people' },
        {
          value: 'casts',
          label: t('class-step-casts'),
          note: t('own-after-tables'),
          icon: 'common/icon-chart',
        },
      ]}
      bind:value={form.box}
    />
  {/await}
{:else}
  {#await loadLessons() then { lessons }}
    {const stepsIn = ({ activities }: (typeof lessons)[number]) => activities.flatMap(({ steps }) => steps)}
    <Menu
      aria-label={t('own-kind-ours')}
      bind:value={
        () => form.ours?.name ?? '',
        (name) => (form.ours = lessons.flatMap(stepsIn).find((step) => step.name === name) ?? null)
      }
    >
      <option value="">{t('own-choose-step')}</option>
      {#each lessons as lesson (lesson.name)}
        <optgroup label={lessonTitle(lesson)}>
          {#each stepsIn(lesson) as step (step.name)}<option value={step.name}>{titleOf(step)}</option>{/each}
        </optgroup>
      {/each}
    </Menu>
  {/await}
  {#if form.ours?.kind === 'vote' && form.ours.right}
    <Solution step={form.ours} />
  {:else if form.ours?.kind === 'vote' || form.ours?.kind === 'throw'}
    <p class="prose">{textOf(lineOf(form.ours))}</p>
  {/if}
{/if}
