<!-- @component The rulebook's steps on the team, the helping hand and real dice: those of a game in play, or else all that may be chosen. -->
<script lang="ts">
  import type { Snapshot } from '../api';
  import { helpText } from '../catalog';
  import { t } from '../text';
  import { Count, Sprite } from '../ui';
  import { nameOf } from './players';
  import RuleStep from './RuleStep.svelte';

  let { game, prize, played }: { game: string; prize: string; played?: Snapshot } = $props();

  const race = $derived(played?.race);
  const helped = $derived(
    played
      ? played.helps.flatMap((help, seat) => (help ? { who: nameOf(played.players[seat]), help } : []))
      : [1, 2, 3].map((help) => ({ who: t(`help-level-${help}`), help })),
  );
  let perks = $state.raw<string[]>([]);

  $effect(() => {
    void Promise.all([1, 2, 3].map((help) => helpText(game, help))).then((texts) => (perks = texts));
  });
</script>

{#if race || !played}
  {const goal = $derived(
    race ? `${t(`rulebook-team-${game}`, { goal: race.goal, rounds: race.rounds })}\n` : '',
  )}
  <RuleStep title={t('together-title')} text={goal + t(`game-together-${game}`)} ruling={t('together-house')}>
    {#if race}
      <span class="goal"><Sprite name={prize} size="50cqh" /><Count value={race.goal} size="30cqh" /></span>
      <span class="goal">
        <Sprite name="{game}/rival" size="50cqh" /><Count value={race.rounds} size="30cqh" />
      </span>
    {:else}
      <Sprite name="{game}/rival" />
    {/if}
  </RuleStep>
{/if}
{#if helped.length > 0 && perks.length > 0}
  <RuleStep
    title={t('help-title')}
    text={helped.map(({ who, help }) => `${who}. ${perks[help - 1]}`).join('\n')}
    ruling={t('help-fair')}
  >
    <Sprite name="house/help-{played ? helped[0].help : 2}" />
  </RuleStep>
{/if}
{#if played?.real_dice ?? true}
  <RuleStep title={t('real-dice')} text={t('real-dice-rule')} ruling={t('real-dice-ruling')}>
    <Sprite name="house/real-dice" size="56cqh" />
    <Sprite name="common/icon-next" size="22cqh" />
    <Sprite name="house/any-face" size="50cqh" />
    <Sprite name="common/hand" size="36cqh" inset="auto 3% 6% auto" />
  </RuleStep>
{/if}

<style>
  .goal {
    display: grid;
    justify-items: center;
    gap: 4cqh;
    margin: 0 5cqw;
  }
</style>
