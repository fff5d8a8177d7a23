<!-- @component The pupils who have yet to come in. A child finds her animal and badge, and one tap is enough. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { fitGrid } from '$shared/fit-grid';
  import { go } from '$shared/route.svelte';
  import { play } from '$shared/sound';
  import { t } from '$shared/text';
  import { Bubble, Button, Dialog, MuteButton, Screen, Sprite } from '$shared/ui';
  import Emblem from '../Emblem.svelte';
  import type { StrangerView } from '../line.svelte';
  import Name from '../results/Name.svelte';
  import { ANIMALS, calledOf, type Sign } from '../signs';
  import OtherClasses from './OtherClasses.svelte';

  interface Props {
    view: StrangerView;
    /** The pupil who had this tablet at the last meeting. */
    last: number | null;
    onpick: (sign: Sign) => void;
    /** She says that a pupil who has come in elsewhere is herself. */
    onknock: (sign: Sign) => void;
    onunlisted: () => void;
    /** For the top right corner. */
    corner: Snippet;
  }

  let { view, last, onpick, onknock, onunlisted, corner }: Props = $props();

  /** In pixels. Where more would be needed than the screen has, it scrolls. */
  const NARROWEST = 80;
  const WIDEST = 220;
  const SHAPE = 0.95;

  /** All the foxes stand together, so that she looks for her animal first, and then for her badge. */
  const placeOf = ({ id, animal }: Sign) => (id === last ? -1 : ANIMALS.indexOf(animal));

  /** Nobody's tile moves when another child comes in, or a finger on its way would land on a neighbour. */
  let signs = $state.raw<Sign[]>([]);
  let doubted = $state.raw<Sign>();
  let width = $state(1);
  let height = $state(1);

  const isNamed = $derived(!!view.roll[0]?.name);

  $effect.pre(() => {
    const { roll } = view;
    const before = untrack(() => signs);
    const kept = before.map(
      (sign) => roll.find(({ id }) => id === sign.id) ?? { ...sign, name: isNamed ? sign.name : null },
    );
    const added = roll.filter(({ id }) => !before.some((sign) => sign.id === id));
    signs = [...kept, ...added.sort((one, other) => placeOf(one) - placeOf(other))];
  });

  const awaited = $derived(new Set(view.roll.map(({ id }) => id)));
  const { columns, side } = $derived.by(() => {
    const best = fitGrid(signs.length, { width, height }, SHAPE, WIDEST);
    const most = Math.max(1, Math.floor(width / NARROWEST));
    return best.side < NARROWEST ? { columns: most, side: width / most } : best;
  });

  function pick(sign: Sign): void {
    play('tap');
    if (awaited.has(sign.id)) onpick(sign);
    else doubted = sign;
  }
</script>

<Screen title={view.name ?? t('class-title')} onback={() => go()} width="100%" fills>
  {#snippet actions()}{@render corner()}<MuteButton />{/snippet}
  <div data-says="roll-find"><Bubble guide="common/turtle-joy" picture="common/hand" id="roll-find" /></div>
  <div class="room" bind:clientWidth={width} bind:clientHeight={height}>
    <ul class="layer" style:--columns={columns} style:--side="{Math.floor(side)}px" style:--shape={SHAPE}>
      {#each signs as sign (sign.id)}
        {const isIn = $derived(!awaited.has(sign.id))}
        <li>
          <button
            type="button"
            class={['picture-tile springy', { last: sign.id === last, in: isIn }]}
            data-roll={sign.id}
            data-came={isIn}
            onclick={() => pick(sign)}
          >
            <Emblem {sign} size="calc(var(--side) * {isNamed ? 0.62 : 0.76})" faded={isIn} />
            <Name {sign} among={signs} />
            {#if isIn}
              <Sprite name="signs/yes" size="30%" inset="4% auto auto 4%" label={t('roll-has-come')} />
            {/if}
          </button>
        </li>
      {/each}
    </ul>
  </div>
  {#snippet footer()}
    <Button icon="common/icon-plus" label={t('roll-not-listed')} data-unlisted onclick={onunlisted} />
    <OtherClasses code={view.code} />
  {/snippet}
</Screen>

{#if doubted}
  {const sign = $derived(doubted)}
  <Dialog title={calledOf(sign)} icon="class/{sign.animal}" onclose={() => (doubted = undefined)}>
    <div class="centred-row"><Emblem {sign} size="min(26vmin, 8em)" /></div>
    <Bubble guide="common/turtle-surprise" picture="class/{sign.animal}" id="roll-is-in" />
    {#snippet footer()}
      <Button icon="signs/no" label={t('class-am-new')} onclick={() => (doubted = undefined)} />
      <Button icon="signs/yes" label={t('class-its-me')} onclick={() => onknock(sign)} />
    {/snippet}
  </Dialog>
{/if}

<style>
  .room {
    position: relative;
    flex: 1;
    min-height: 6em;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(var(--columns), var(--side));
    grid-auto-rows: calc(var(--side) / var(--shape));
    justify-content: center;
    align-content: start;
  }

  li {
    padding: calc(var(--side) * 0.03);
  }

  button {
    width: 100%;
    height: 100%;
    padding-block: 0;
    font-size: max(0.8125rem, var(--side) * 0.14);
    text-align: center;
  }

  .last {
    background: var(--shallows);
  }

  .in {
    border-style: dashed;
    background: var(--ice);
  }
</style>
