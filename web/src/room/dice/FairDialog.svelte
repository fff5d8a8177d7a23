<!-- @component "Are the dice fair?": each thrower's faces as towers, before the band that fair dice keep to. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api, ask, insist, type Schema } from '$shared/api';
  import '$shared/dice/dice.css';
  import Swatch from '$shared/dice/Swatch.svelte';
  import { isGuided } from '$shared/guided';
  import type { LiveSitting } from '$shared/live/sitting.svelte';
  import { profileName } from '$shared/profiles';
  import Face from '$shared/profiles/Face.svelte';
  import { childAt } from '$shared/profiles/seats';
  import { inMood, nameOf, Portrait, seatColour, type GameParts, type Mood } from '$shared/table';
  import { Task } from '$shared/task.svelte';
  import { t } from '$shared/text';
  import { Bubble, Button, Choice, Dialog, Sprite } from '$shared/ui';
  import { faceOf } from '../../games';
  import DieFace from './DieFace.svelte';
  import { worthThrowing } from './faces';
  import { throwsLike } from './throws';
  import Towers from './Towers.svelte';
  import { MANY_THROWS, throwFewAndMany } from './trial';

  let { sitting, parts, onclose }: { sitting: LiveSitting; parts: GameParts; onclose: () => void } = $props();

  const [THIS_GAME, TRIAL] = [-1, -2];
  const MOODS: Record<string, Mood> = { inside: 'joy', outside: 'surprise', far: 'surprise' };

  const snapshot = untrack(() => sitting.snapshot);
  const { game, players, real_dice, thrown } = snapshot;
  const { guide, figure } = faceOf(game);
  const thrownDice = snapshot.dice.filter(worthThrowing);
  const faces = thrownDice.flatMap((die) => die.faces.map(({ sides }) => ({ die, sides })));
  const stacked = faces.find(({ sides }) => sides.length > 1);
  const children = untrack(() =>
    [...sitting.seats.tokens.keys()].flatMap((seat) => childAt(snapshot, seat) ?? []),
  );
  const body = {
    ways: faces.map(({ sides }) => sides.length),
    game: thrown.counts,
    histories: children.map(({ id }) => throwsLike(snapshot, id)),
  };
  const judged = insist((signal) => ask(api.POST('/api/fairness', { body, signal })));

  /** Whose games are on show, by her place among the children. */
  let whose = $state(THIS_GAME);
  /** The guide's own throws. The last ones stay on show until the next have come. */
  let trial = $state.raw<Schema['DicePicture']>();
  const throwing = new Task();
  const child = $derived(whose < 0 ? undefined : children[whose]);

  const areReal = $derived(real_dice && whose !== TRIAL);

  function throwAnew(): void {
    void throwing.attempt(async () => {
      trial = await throwFewAndMany(thrownDice);
      whose = TRIAL;
    });
  }

  const options = $derived([
    { value: THIS_GAME, label: t('fair-this-game') },
    ...children.map((each, value) => ({
      value,
      label: children.length > 1 ? t('fair-all-games-of', { name: profileName(each) }) : t('fair-all-games'),
    })),
  ]);

  function saying(verdict: string): string {
    if (whose === TRIAL) return MOODS[verdict] === 'surprise' ? 'fair-trial-outside' : 'fair-trial';
    if (isGuided(snapshot) && !child) return 'fair-guided';
    return verdict === 'far' && real_dice ? 'fair-far-real' : `fair-${verdict}`;
  }
</script>

<Dialog
  title={t('fair-title')}
  icon="house/fair"
  wide
  footer={thrownDice.length > 0 ? tabs : undefined}
  {onclose}
>
  {#await judged}
    <Bubble {guide} id="common-waiting" picture="common/icon-clock" quiet />
  {:then pictures}
    {const { verdict, throwers } = $derived(whose === TRIAL ? trial! : pictures[whose + 1])}
    <div class="stack charted" data-fairness={verdict}>
      <Bubble
        guide={inMood(guide, MOODS[verdict] ?? 'calm')}
        id={saying(verdict)}
        picture={MOODS[verdict] === 'surprise' ? 'house/stray' : 'house/fair'}
      />
      <ul
        class={['side-by-side', { crowded: throwers.filter(({ throws }) => throws).length > 2 }]}
        style:--column="{Math.max(faces.length, 6) * 1.45}em"
      >
        {#each throwers as thrower, row (`${whose} ${row}`)}
          {#if whose === TRIAL}
            <Towers
              {parts}
              {faces}
              {thrower}
              name={t(row ? 'fair-many' : 'fair-handful')}
              colour="var(--sea-shade)"
            >
              <Sprite name={inMood(guide, row ? 'joy' : 'surprise')} />
            </Towers>
          {:else if thrower.throws > 0 && child}
            {const sort = $derived(['', 'fair-robots', 'fair-others'][row])}
            <Towers
              {parts}
              {faces}
              {thrower}
              name={sort ? t(sort) : profileName(child)}
              colour={sort ? 'var(--sea-shade)' : seatColour(child.colour)}
            >
              {#if sort}
                <Sprite name={row === 1 ? 'common/bot-buddy' : 'common/icon-people'} />
              {:else}
                <Face profile={child} size="100%" />
              {/if}
            </Towers>
          {:else if thrower.throws > 0}
            {const player = $derived(players[row])}
            <Towers {parts} {faces} {thrower} name={nameOf(player)} colour={seatColour(player.colour)}>
              <Portrait player={{ ...player, bot: player.person ? null : player.bot }} {figure} />
            </Towers>
          {/if}
        {/each}
      </ul>
      <div class="picture-list soft-note">
        <Swatch of="band" />
        <p>{t('fair-promise')}</p>
        {#if stacked && verdict !== 'none'}
          <span class="die"><DieFace {parts} die={stacked.die} side={stacked.sides[0]} /></span>
          <p>{t('fair-sides', { count: stacked.sides.length })}</p>
        {/if}
        <Sprite name={areReal ? 'house/real-dice' : 'common/icon-computer'} size="1.8em" />
        <p>{t(areReal ? 'fair-real' : 'fair-computer')}</p>
      </div>
    </div>
  {:catch}
    <p>{t('error-no-connection')}</p>
  {/await}
</Dialog>

{#snippet tabs()}
  <div class="tabs rest-of-row">
    <Choice
      label={t('fair-which')}
      hideLabel
      picturesOnly={children.length > 1}
      tileWidth="3.4em"
      {options}
      bind:value={whose}
    >
      {#snippet picture({ value })}
        {#if value === THIS_GAME}
          <Sprite name="{game}/cover" size="var(--picture)" />
        {:else}
          <Face profile={children[value]} size="var(--picture)" />
        {/if}
      {/snippet}
    </Choice>
  </div>
  <Button
    icon="common/dice"
    label="×{MANY_THROWS}"
    aria-label={t('fair-throw-many', { count: MANY_THROWS })}
    tone={whose === TRIAL ? 'sea' : 'sun'}
    sound="shake"
    data-throw-many
    onclick={throwAnew}
  />
{/snippet}

<style>
  ul {
    gap: var(--gap-small);
  }

  .crowded {
    --towers: 18vh;
  }

  .picture-list {
    --swatch-width: 1.8em;
    gap: var(--gap-small) var(--gap);
  }

  .die {
    height: 1.8em;
    width: 1.8em;
  }

  [data-fairness] :global([data-rebus]) {
    margin-right: 4px;
  }

  .tabs {
    --picture: calc(var(--target) * 0.6);
    flex-basis: 9em;
  }

  @media (max-height: 480px) {
    .tabs :global(label) {
      flex-direction: row;
      gap: var(--gap);
    }
  }
</style>
