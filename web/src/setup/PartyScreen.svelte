<!-- @component `#/party`: a tap on the number of children begins their game. -->
<script lang="ts">
  import { COLOURS, isServed, type Schema } from '$shared/api';
  import { catalog } from '$shared/catalog';
  import { currentProfile, profileName, profiles } from '$shared/profiles';
  import Face from '$shared/profiles/Face.svelte';
  import { go } from '$shared/route.svelte';
  import { openRoom } from '$shared/saves';
  import { play } from '$shared/sound';
  import { Task } from '$shared/task.svelte';
  import { t } from '$shared/text';
  import { Awaited, fitted, notify, Panel, Screen, Sprite, Switch } from '$shared/ui';
  import SeveralDevices from '../offline/SeveralDevices.svelte';
  import Opening from './Opening.svelte';
  import { partyPlans } from './party';
  import { habitsOf, profilesOf, seatRequestOf } from './plans';

  /** By a child's id, where a tap has said whether she plays. Otherwise only the one who is chosen does. */
  const plays = $state<Record<string, boolean | undefined>>({});
  let hasPhones = $state(false);
  let hasRealDice = $state(false);
  const opening = new Task();

  const hosts = $derived(profiles().filter(({ id }) => plays[id] ?? id === currentProfile()?.id));

  function toggle(id: string): void {
    play('tap');
    plays[id] = !hosts.some((host) => host.id === id);
  }

  function begin(game: string, { players, table }: Schema['Party']): void {
    if (hosts.length > players)
      return notify(t('party-too-few', { count: hosts.length }), 'common/icon-people');
    play('join');
    const plans = partyPlans(hosts, players, hasPhones);
    const edition = { ...table, name: t('party-title') };
    const body = { game, edition, open_hands: true, real_dice: hasRealDice, seats: plans.map(seatRequestOf) };
    void opening.attempt(() => openRoom(body, { habits: habitsOf(plans), profiles: profilesOf(plans) }));
  }
</script>

<Awaited answer={catalog()}>
  {#snippet children(offers)}
    <Screen title={t('party-title')} emblem="common/party" onback={() => go('grown-ups')} width="48em">
      {#each offers.filter(({ parties }) => parties.length > 0) as { game, parties } (game)}
        <Panel title={t('party-how-many')}>
          <div class="sizes">
            {#each parties as party (party.players)}
              <button
                type="button"
                class="picture-tile springy"
                data-party={party.players}
                onclick={() => begin(game, party)}
              >
                <b>{party.players}</b>
                <span class="crowd">
                  {#each COLOURS.slice(0, party.players) as colour (colour)}
                    <Face profile={{ colour }} size="var(--face)" />
                  {/each}
                </span>
                <small>{t('edition-minutes', { minutes: party.minutes })}</small>
              </button>
            {/each}
          </div>
          <p class="small-print">{t('party-about', { game: t(`game-name-${game}`) })}</p>
        </Panel>
      {/each}
      <Panel tone="ice">
        <div class="switches side-by-side">
          {#if isServed()}
            <Switch
              icon="common/icon-phone"
              label={t('party-phones')}
              note={hasPhones ? t('party-phones-on') : t('party-phones-off')}
              bind:checked={hasPhones}
            />
          {:else}
            <SeveralDevices wide />
          {/if}
          <Switch icon="house/real-dice" label={t('real-dice')} bind:checked={hasRealDice} />
        </div>
        {#if profiles().length > 0}
          <h2>{t('party-hosts')}</h2>
          <div class="hosts button-row">
            {#each profiles() as child (child.id)}
              {const isIn = $derived(hosts.includes(child))}
              <button type="button" class="picture-tile" aria-pressed={isIn} onclick={() => toggle(child.id)}>
                <Face profile={child} size="calc(var(--target) * 0.7)" />
                <bdi {@attach fitted}>{profileName(child)}</bdi>
                {#if isIn}<span class="tick roundel">
                    <Sprite name="common/icon-check" size="76%" />
                  </span>{/if}
              </button>
            {/each}
          </div>
        {/if}
      </Panel>
    </Screen>
  {/snippet}
</Awaited>

{#if opening.isRunning}<Opening guide="common/turtle" />{/if}

<style>
  .sizes {
    --face: clamp(18 * var(--px), 5.4vmin, 42px);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--gap-small);
  }

  .sizes button {
    flex: 0 0 calc(33.3% - var(--gap-small));
    gap: 0;
    padding-bottom: calc(var(--gap-small) + 4px);
    background: linear-gradient(to top, var(--sun-shade) 4px, var(--sun-glow) 0);
  }

  b {
    font-size: calc(var(--text-title) * 1.2);
    font-weight: 900;
    line-height: 1.1;
  }

  .crowd {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    justify-content: center;
    width: calc(var(--face) * 3.2);
    height: calc(var(--face) * 2);
  }

  small {
    font-size: 1em;
  }

  .switches {
    align-items: center;
    gap: var(--gap-small) calc(var(--gap-large) * 2);
  }

  h2 {
    font-size: inherit;
  }

  .hosts {
    gap: var(--gap);
  }

  .hosts button {
    width: 6.4em;
    border-color: var(--cream-shade);
  }

  .hosts [aria-pressed='true'] {
    border-color: var(--ink);
    background: var(--shallows);
  }

  .tick {
    --diameter: 1.6em;
    top: -0.6em;
    right: -0.5em;
    background: var(--jelly-green);
  }

  @media (min-width: 600px) {
    .sizes {
      --face: min(4.4vw, 5.4vh, 42px);
    }

    .sizes button {
      flex: 1 1 0;
    }
  }
</style>
