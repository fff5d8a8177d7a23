<!-- @component How one player is helped. -->
<script lang="ts">
  import { COACH_LEVELS, type Habits } from '../saves';
  import { t } from '../text';
  import { Choice, Switch } from '../ui';
  import { playsAlone } from './lead';

  let {
    habits = $bindable(),
    game,
    hasCards,
  }: { habits: Habits; game?: string; hasCards: boolean } = $props();

  const COACH_ICONS = {
    off: 'common/icon-eye-closed',
    pictures: 'common/icon-chart',
    numbers: 'common/icon-sum',
  };

  /** She cannot be led while her chances are off, so they come back on with the glow. */
  function setAlone(alone: boolean): void {
    habits = { ...habits, alone, coach: !alone && habits.coach === 'off' ? 'pictures' : habits.coach };
  }
</script>

<div>
  <Switch
    icon="common/icon-baby"
    label={t('habit-little')}
    note={game && t(`game-little-${game}`)}
    bind:checked={() => habits.little, (little) => (habits = { ...habits, little })}
  />
  <Switch
    icon="common/by-myself"
    label={t('habit-alone')}
    note={t('habit-alone-note')}
    bind:checked={() => playsAlone(habits), setAlone}
  />
  {#if hasCards}
    <Switch
      icon="common/icon-dice"
      label={t('habit-adds')}
      bind:checked={() => habits.adds, (adds) => (habits = { ...habits, adds })}
    />
  {/if}
</div>
{#if hasCards}<Choice
    label={t('habit-coach')}
    options={COACH_LEVELS.map((level) => ({
      value: level,
      label: t(`habit-coach-${level}`),
      icon: COACH_ICONS[level],
    }))}
    bind:value={() => habits.coach, (coach) => (habits = { ...habits, coach })}
  />{/if}
