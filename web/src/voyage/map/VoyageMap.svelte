<!-- @component The map. Every stop is open; her ship lies at the one that comes next. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { spriteImage } from '$shared/art.svelte';
  import { clamp } from '$shared/numbers';
  import { profiles, type Profile } from '$shared/profiles';
  import ProfileButton from '$shared/profiles/ProfileButton.svelte';
  import { EARLY_STARS, logOf } from '$shared/profiles/voyage';
  import { go } from '$shared/route.svelte';
  import Pointer from '$shared/table/Pointer.svelte';
  import { Task } from '$shared/task.svelte';
  import { t } from '$shared/text';
  import { Bubble, Button, MuteButton, RoundButton, Screen, Sprite } from '$shared/ui';
  import { isFinishedHere } from '../../lab/progress';
  import { leaveBy } from '../../lab/visit';
  import { beginGuided } from '../guided';
  import { nextStop } from '../progress';
  import { OPEN_SEA, type Island, type Stop } from '../requests';
  import Ship from '../Ship.svelte';
  import { titleOf } from '../words';
  import Buoy from './Buoy.svelte';
  import type { Point } from '$shared/geometry';
  import { CELL, cellsOf, routeThrough, units } from './layout';

  let { islands, profile }: { islands: Island[]; profile: Profile } = $props();

  const LEAST_CELL_PX = 315;
  const MOORED_AT = 61;
  const POINT_AFTER_MS = 6000;

  const log = $derived(logOf(profile.id));
  /** Experiments that were done with no face chosen shine on the first child's map, but move nobody's ship. */
  const isFirstHere = untrack(() => profiles()[0]?.id === profile.id);
  const starsAt = ({ name, experiment }: Stop): number | undefined =>
    log.stars[name] ??
    EARLY_STARS.get(profile.id, name) ??
    (isFirstHere && experiment && isFinishedHere(experiment) ? 1 : undefined);
  const next = $derived(nextStop(islands, log));
  const prompt = $derived(
    !next ? 'voyage-all-done' : Object.keys(log.stars).length ? 'voyage-on' : 'voyage-welcome',
  );

  let width = $state(0);
  const opening = new Task();
  const columns = $derived(clamp(Math.floor(width / LEAST_CELL_PX), 1, 3));
  const cells = $derived(cellsOf([...islands.map(({ stops }) => stops.length), 2], columns));
  const sea = $derived(cells.at(-1)!);
  const size = $derived({ x: columns * CELL.width, y: sea.y + CELL.height });
  const ship = $derived.by(() => {
    const at = islands.flatMap(({ stops }) => stops).indexOf(next!);
    const moorings = cells.flatMap(({ y, stops }) => stops.map(({ x }) => ({ x, y: y + MOORED_AT })));
    return moorings[at] ?? { x: sea.stops[0].x, y: sea.y + MOORED_AT };
  });

  leaveBy(() => go('voyage'));

  /** Her ship is in sight when the map opens, and when the device is turned. */
  function keepInSight(element: HTMLElement): void {
    if (width) element.scrollIntoView({ block: 'center' });
  }

  async function open(stop?: Stop): Promise<void> {
    if (stop?.experiment) return go('lab', stop.experiment);
    if (!stop?.teaches) return go('voyage', stop?.name ?? OPEN_SEA);
    await opening.attempt(() => beginGuided(stop, profile));
  }
</script>

{#snippet piece(name: string, { x, y }: Point, across: number, down = across)}
  <span
    class="piece"
    style:left={units(x)}
    style:top={units(y)}
    style:width={units(across)}
    style:height={units(down)}
  >
    <Sprite {name} />
  </span>
{/snippet}

{#snippet heading(title: string, { x, y }: Point, isBackwards: boolean)}
  <h2 style:left={units(x + (isBackwards ? 42 : 58))} style:top={units(y + 20)}>{title}</h2>
{/snippet}

<Screen title={t('voyage-title')} onback={() => go()} width="84em" fromTop>
  {#snippet actions()}
    {#if next && prompt === 'voyage-on'}
      <RoundButton icon="voyage/open-sea" label={t('voyage-fresh')} data-fresh onclick={() => open()} />
    {/if}
    <ProfileButton /><MuteButton />{/snippet}

  <div
    class="map"
    bind:clientWidth={width}
    style:--unit="{width / size.x}px"
    style:height={units(size.y)}
    style:background-image={spriteImage('voyage/waves')}
  >
    {#each islands as { idea, ground }, at (idea)}
      {const { x, y, isBackwards } = $derived(cells[at])}
      {@render piece(`voyage/land-${ground}`, { x: x + 1, y: y + 13 }, 98, 54)}
      {@render piece(`voyage/mark-${idea}`, { x: x + (isBackwards ? 68 : 6), y: y + 3 }, 26)}
    {/each}
    {@render piece(
      'voyage/whale',
      columns > 1 ? { x: size.x / 2 + 5, y: sea.y + 8 } : { x: 74, y: sea.y + 24 },
      columns > 1 ? 50 : 24,
    )}
    <svg viewBox="0 0 {size.x} {size.y}" aria-hidden="true"><path d={routeThrough(cells)} /></svg>

    {#each islands as { idea, stops }, at (idea)}
      {const cell = $derived(cells[at])}
      {@render heading(t(`voyage-idea-${idea}`), cell, cell.isBackwards)}
      {#each stops as stop, place (stop.name)}
        <Buoy
          {cell}
          {place}
          name={stop.name}
          title={titleOf(stop)}
          picture={stop.picture}
          most={stop.stars}
          stars={starsAt(stop)}
          isNext={stop === next}
          onclick={() => open(stop)}
        />
      {/each}
    {/each}

    {@render heading(t('voyage-open-sea'), { x: sea.x + 8, y: sea.y }, true)}
    <Buoy
      cell={sea}
      place={0}
      name={OPEN_SEA}
      title={t('voyage-fresh')}
      picture="voyage/open-sea"
      isNext={!next}
      onclick={() => open()}
    />
    <Buoy
      cell={sea}
      place={1}
      name="lab-free"
      title={t('lab-free')}
      picture="common/lab"
      onclick={() => go('lab', 'free')}
    />

    <span class="ship" style:left={units(ship.x)} style:top={units(ship.y)} {@attach keepInSight}>
      <Ship {profile} />
    </span>
  </div>
  <nav aria-label={t('home-for-grown-ups')}>
    <Button
      icon="common/icon-chart"
      label={t('voyage-grown-ups')}
      onclick={() => go('voyage', 'grown-ups')}
    />
  </nav>

  {#snippet footer()}
    <div class="guide" data-says={prompt}>
      <Bubble guide="common/turtle-joy" id={prompt} picture={next?.picture ?? 'voyage/open-sea'} />
    </div>
    <RoundButton
      size="main"
      icon="common/icon-play"
      label={t('voyage-sail-to', { stop: next ? titleOf(next) : t('voyage-fresh') })}
      data-main
      suggested
      onclick={() => open(next)}
    />
  {/snippet}
</Screen>
<Pointer afterMs={POINT_AFTER_MS} />

<style>
  .map {
    position: relative;
    border-radius: var(--radius);
    background-color: var(--sea);
    background-size: calc(var(--unit) * 50);
    box-shadow: 0 0 0 var(--line) var(--ink);
  }

  .piece,
  .ship,
  h2,
  svg {
    position: absolute;
  }

  svg {
    inset: 0;
    width: 100%;
    height: 100%;
    fill: none;
    stroke: var(--ink);
    stroke-dasharray: 0.1 3;
    stroke-linecap: round;
    stroke-opacity: 0.6;
    stroke-width: 1.3;
  }

  h2 {
    width: max-content;
    max-width: calc(var(--unit) * 52);
    padding: 0.15em 0.7em;
    border: 2px solid var(--wood-shade);
    border-radius: var(--radius-small);
    background: var(--cream);
    font-size: calc(var(--unit) * 4.2);
    line-height: 1.1;
    text-align: center;
    transform: translate(-50%, -50%);
  }

  .ship {
    width: calc(var(--unit) * 19);
    height: calc(var(--unit) * 19);
    margin: calc(var(--unit) * -9.5);
    scroll-margin-top: calc(var(--unit) * 45);
    pointer-events: none;
    animation: rock 1.6s ease-in-out infinite alternate;
  }

  nav {
    display: flex;
    justify-content: center;
    font-size: var(--text-small);
  }

  .guide {
    --guide-size: calc(var(--target) * 0.9);
    flex: 1 1 0;
    min-width: 0;
    max-width: 36em;
  }

  @keyframes rock {
    from {
      transform: rotate(-5deg);
    }

    to {
      transform: rotate(5deg);
    }
  }
</style>
