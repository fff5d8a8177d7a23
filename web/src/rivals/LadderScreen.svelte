<!-- @component The rivals of one game, each a tap away, above her bests and her growth. -->
<script lang="ts">
  import { editionEmblem, editionName, type GameOffer } from '$shared/catalog';
  import type { Profile } from '$shared/profiles';
  import { ageOf, GROWN } from '$shared/profiles/age';
  import ProfileButton from '$shared/profiles/ProfileButton.svelte';
  import { BEATEN } from '$shared/profiles/rivals';
  import { go, goInstead } from '$shared/route.svelte';
  import { robotOf } from '$shared/table';
  import Pointer from '$shared/table/Pointer.svelte';
  import { Task } from '$shared/task.svelte';
  import { t } from '$shared/text';
  import { Bubble, Choice, MuteButton, Panel, Screen, Sprite, Switch } from '$shared/ui';
  import { unfinished } from '$shared/unfinished';
  import { faceOf } from '../games';
  import { bestsOf, growthOf, helpsToShow } from './bests';
  import Bests from './Bests.svelte';
  import { challenge } from './challenge';
  import Growth from './Growth.svelte';
  import { ladderOf } from './ladders';
  import { nextRival, outcomesOf } from './results';
  import Rung from './Rung.svelte';

  let { offer, profile, wanted }: { offer: GameOffer; profile: Profile; wanted?: string } = $props();

  const opening = new Task();
  /** Who has switched them on. It lasts only as long as the tab, since on another day she may have none at hand. */
  const realDice = unfinished<string | null>('ladder-real-dice');
  let thrower = $state(realDice.read());
  const hasRealDice = $derived(thrower === profile.id);

  const { game, editions } = $derived(offer);
  const usual = $derived((ageOf(profile.born) ?? 0) >= GROWN ? 'classic' : editions[0].name);
  const edition = $derived(editions.find(({ name }) => name === wanted)?.name ?? usual);
  const next = $derived(nextRival(profile.id, game));
  const outcomes = $derived(outcomesOf(profile.id, game));
  const helps = $derived(helpsToShow(outcomes, { edition, help: profile.help }));
</script>

<Screen title={t('rivals-title')} emblem="rivals/ladder" onback={() => go('new', game)} width="64em" fromTop>
  {#snippet actions()}<ProfileButton /><MuteButton />{/snippet}

  <Bubble
    guide="{faceOf(game).guide}-joy"
    id={next ? 'rivals-say-choose' : 'rivals-say-top'}
    picture={next ? robotOf(next) : 'common/crown'}
  />
  <ol aria-busy={opening.isRunning}>
    {#each ladderOf(game) as rival, step (rival)}
      <li style:--step={step}>
        <Rung
          {rival}
          {step}
          beatenWith={BEATEN.of(profile.id).get(rival)}
          isNext={rival === next}
          onchoose={() =>
            opening.attempt(() => challenge(profile, rival, { game, edition, real_dice: hasRealDice }))}
        />
      </li>
    {/each}
  </ol>
  <div class="dice cream-card">
    <Switch
      icon="house/real-dice"
      label={t('real-dice')}
      bind:checked={() => hasRealDice, (isOn) => realDice.keep((thrower = isOn ? profile.id : null))}
    />
  </div>
  <div class="side-by-side">
    <Panel title={t('rivals-bests')}>
      <Choice
        label={t('rivals-edition')}
        options={editions.map(({ name }) => ({
          value: name,
          label: editionName(game, name),
          icon: editionEmblem(game, name),
        }))}
        tileWidth="4em"
        bind:value={() => edition, (chosen) => goInstead('rivals', game, chosen)}
      />
      {#each helps as help (help)}
        {#if helps.length > 1}
          <p class="with-icon small-print">
            <Sprite name="house/help-{help}" size="2em" />{t('help-has', { level: help })}
          </p>
        {/if}
        <Bests {game} bests={bestsOf(outcomes, { edition, help })} />
      {/each}
    </Panel>
    <Panel title={t('rivals-growth')}><Growth {game} rows={growthOf(outcomes)} /></Panel>
  </div>
</Screen>
<Pointer afterMs={15_000} />

<style>
  ol {
    display: flex;
    flex-direction: column-reverse;
    gap: var(--gap);
    padding: var(--gap-small) 0;
    /* The ladder's two rails. */
    --rail: var(--ink) 0 3px, var(--wood) 0 13px, var(--ink) 0 16px, transparent 0;
    background:
      linear-gradient(90deg, var(--rail)) 12% 0 / 16px 100% no-repeat,
      linear-gradient(90deg, var(--rail)) 88% 0 / 16px 100% no-repeat;
  }

  .dice {
    justify-self: center;
    max-width: 100%;
    padding: 0 var(--gap);
    font-size: var(--text-small);
  }

  [aria-busy='true'] {
    opacity: 0.6;
  }

  /* With room for five abreast, the ladder is a flight of steps. */
  @media (min-width: 620px) {
    ol {
      display: grid;
      grid-template-columns: repeat(5, minmax(0, 1fr));
      gap: 0;
      align-items: end;
      padding: 0;
      background: none;
    }

    li {
      padding: 0 var(--gap-small);
    }

    li::after {
      content: '';
      display: block;
      height: calc(14px + var(--step) * 3.2vmin);
      margin: 4px calc(-1 * var(--gap-small) - 1.5px) 0;
      border: var(--outline);
      border-radius: 8px 8px 0 0;
      background: linear-gradient(var(--wood-light) 5px, var(--wood) 0);
    }
  }
</style>
