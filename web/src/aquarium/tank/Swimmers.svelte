<!-- @component Those who swim near the glass, their food, and what floats up from them. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { isUsingKeys } from '$shared/input';
  import { roving } from '$shared/input/roving';
  import { play } from '$shared/sound';
  import { t } from '$shared/text';
  import { Sprite } from '$shared/ui';
  import Creature from '../Creature.svelte';
  import type { Dweller, Kind } from '../kinds';
  import { mustSwimLevel } from '../limbs';
  import { holdDrawings, rigOf } from '../rig';
  import { isStill } from '../stillness';
  import { WAYS } from '../ways';
  import Floaters from './Floaters.svelte';
  import type { Point, Size } from '$shared/geometry';
  import { sum } from '$shared/numbers';
  import { MOST_FLAKES, Water, type Flake, type Swimmer } from './water';

  interface Props {
    kinds: Kind[];
    size: Size;
    /** The kinds that she sees here for the first time. */
    newcomers: readonly Kind[];
    ontouch: (kind: Dweller) => void;
  }

  let { kinds, size, newcomers, ontouch }: Props = $props();

  /** The share of the water that their frames may cover. The more they are, the smaller. */
  const FULLNESS = 0.5;
  const MOST_ENTERING = 6;
  const CROWD = 12;
  const LEAST_SIDE = 44;
  /** After a longer gap the tab was hidden, and nobody should leap. */
  const LONGEST_FRAME = 0.1;

  const dwellers = $derived<Dweller[]>([...kinds, 'snail']);
  const unit = $derived.by(() => {
    const area = sum(dwellers.map((kind) => rigOf(kind).width * rigOf(kind).height * WAYS[kind].size ** 2));
    const room = size.width * size.height;
    return Math.min(Math.sqrt(room) / 520, size.height / 330, Math.sqrt((room * FULLNESS) / area));
  });
  const water = $derived(new Water(size, unit, dwellers.map(measured)));

  const crumbSide = $derived(10 + 9 * unit);

  const carriers = new WeakMap<Swimmer, HTMLElement>();
  const creatures: (Creature | null)[] = $state([]);
  /** The flakes' elements, which are used over and over. */
  const crumbs: HTMLElement[] = [];
  let flakesShown: readonly Flake[] = [];
  let floaters: Floaters;

  function measured(kind: Dweller): Size & { kind: Dweller } {
    const side = (length: number) => Math.max(LEAST_SIDE, length * unit * WAYS[kind].size);
    return { kind, width: side(rigOf(kind).width), height: side(rigOf(kind).height) };
  }

  function draw(now: Water, still: boolean, isSparing = false): void {
    const isStrained = isSparing && mustSwimLevel();
    for (const swimmer of isSparing ? now.due(isStrained) : now.swimmers)
      carriers.get(swimmer)?.style.setProperty('transform', now.poseOf(swimmer, still, mustSwimLevel()));
    const hasChanged = now.flakes !== flakesShown;
    crumbs.slice(0, Math.max(now.flakes.length, flakesShown.length)).forEach((crumb, at) => {
      const flake = now.flakes.at(at);
      if (crumb.hidden === !!flake) crumb.hidden = !flake;
      if (flake && (hasChanged || !isStrained || now.hasTurn(at)))
        crumb.style.transform = `translate(${flake.x}px, ${flake.y}px)`;
    });
    flakesShown = now.flakes;
  }

  function thank(swimmer: Swimmer): void {
    creatures[water.swimmers.indexOf(swimmer)]?.beam();
    floaters.release('heart', { x: swimmer.x, y: swimmer.y - swimmer.height / 3 }, 1);
    play('nibble');
  }

  const isNew = (kind: Dweller, at: number) =>
    kind !== 'snail' && newcomers.includes(kind) && kinds.indexOf(kind) === at;

  onMount(() => {
    const entering = water.swimmers.filter(({ kind }, at) => isNew(kind, at) && !isStill());
    for (const swimmer of entering.slice(-MOST_ENTERING)) {
      water.drop(swimmer);
      floaters.release('bubble', { x: swimmer.x, y: swimmer.y + swimmer.height }, 1);
    }
  });

  $effect(() => holdDrawings([...dwellers, 'food']));

  $effect(() => {
    const [swum, still] = [water, isStill()];
    untrack(() => draw(swum, still));
    if (still) return;
    let last: number | undefined;
    let frame = requestAnimationFrame(function next(now) {
      swum.pass(Math.min((now - (last ?? now)) / 1000, LONGEST_FRAME)).forEach(thank);
      draw(swum, still, kinds.length > CROWD);
      last = now;
      frame = requestAnimationFrame(next);
    });
    return () => cancelAnimationFrame(frame);
  });

  function touch(at: number): void {
    const swimmer = water.swimmers[at];
    water.rest(swimmer, 1.6);
    creatures[at]?.perform();
    floaters.release(WAYS[swimmer.kind].sheds, { x: swimmer.x, y: swimmer.y - swimmer.height / 4 }, 3);
    ontouch(swimmer.kind);
  }

  /** Where nothing moves, everybody gets a bite at once. */
  export function feed(x: number): void {
    if (isStill()) water.swimmers.forEach(thank);
    else water.sprinkle(x);
  }

  export function knock(at: Point): void {
    water.call(at);
    floaters.release('bubble', at, 4);
    play('bubble');
  }
</script>

<div role="group" aria-label={t('aquarium-dwellers')} {@attach roving}>
  {#each water.swimmers as swimmer, at (`${at} ${swimmer.kind}`)}
    {const { kind } = $derived(swimmer)}
    {const name = $derived(t(`aquarium-kind-${kind}`))}
    <!-- A plain box is moved for a third of what a button would cost. -->
    <div
      class={['carrier', { small: swimmer.width < 125 * unit }]}
      {@attach (carrier) => void carriers.set(swimmer, carrier)}
    >
      <button
        type="button"
        aria-label={isNew(kind, at) ? t('aquarium-new-kind', { kind: name }) : name}
        data-swimmer={kind}
        style:width="{swimmer.width}px"
        style:height="{swimmer.height}px"
        onclick={() => touch(at)}
        onfocus={() => (water.held = isUsingKeys() ? swimmer : undefined)}
        onblur={() => (water.held = undefined)}
      >
        <Creature
          {kind}
          unit="{unit * WAYS[kind].size}px"
          isInCrowd={kinds.length > CROWD}
          bind:this={creatures[at]}
        />
        {#if isNew(kind, at)}
          <Sprite name="aquarium/sparkle" size={12 + 22 * unit} inset="-6% 0 auto auto" />
        {/if}
      </button>
    </div>
  {/each}
</div>
{#each { length: MOST_FLAKES }, at (at)}
  <span class="flake" hidden {@attach (crumb) => void crumbs.push(crumb)} style:margin="{-crumbSide / 2}px">
    <Sprite name="aquarium/flake" size={crumbSide} />
  </span>
{/each}
<Floaters bind:this={floaters} side={14 + 16 * unit} />

<style>
  .carrier,
  .flake {
    position: absolute;
    top: 0;
    left: 0;
    will-change: transform;
  }

  button {
    display: flex;
    align-items: center;
    justify-content: center;
    border-radius: 40%;
    pointer-events: auto;
  }

  /* Nobody is hidden behind a whale shark. */
  .small {
    z-index: 1;
  }

  .flake {
    z-index: 2;
  }
</style>
