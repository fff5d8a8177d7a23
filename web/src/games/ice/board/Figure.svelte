<!-- @component A player on the ice. She is just short enough to stand between the two holes behind her,
and grows on her turn while there is nothing to see or tap there. -->
<script lang="ts">
  import { characterOf, inMood, isRobot, seatColour } from '$shared/table';
  import { Sprite } from '$shared/ui';
  import { apart, type Hole } from '../grid';
  import { FIGURE } from '../pictures';
  import type { Scene } from '../scene.svelte';

  let { scene, seat, hole }: { scene: Scene; seat: number; hole: Hole } = $props();

  const { players, over } = $derived(scene.sitting.snapshot);
  const player = $derived(players[seat]);
  const isOnTurn = $derived(seat === scene.view.seat && !over);
  const isTall = $derived.by(() => {
    const { phase, white, figures } = scene.view;
    if (!isOnTurn || (phase !== 'roll' && !(phase === 'act' && white?.symbol === 'fish'))) return false;
    const behind = scene.grid.holes.filter((other) => other.row < hole.row && apart(other, hole) === 1);
    return behind.length > 0 && !behind.some(({ name }) => scene.looks.has(name) || figures.includes(name));
  });
  const facesLeft = $derived(isOnTurn && scene.rod !== null && scene.rod.to.x < hole.x);
</script>

<div
  class={['figure', { turn: isOnTurn, tall: isTall, far: scene.camera.isAfar, robot: isRobot(player) }]}
  style:left="{hole.x}px"
  style:top="{hole.y}px"
  style:z-index={isOnTurn ? 30 : hole.row}
  style:--colour={seatColour(player.colour)}
  data-figure={seat}
  data-on={hole.name}
  data-spot="figure {seat}"
>
  {#if isOnTurn}<span class="ring"></span>{/if}
  <span class={['body', { left: facesLeft }]}>
    <Sprite name={inMood(characterOf(player, FIGURE), scene.moodOf(seat))} />
  </span>
  {#if isRobot(player)}
    <span class="sledge"><Sprite name="common/badge-{player.colour}" size={22} /></span>
  {/if}
</div>

<style>
  .figure,
  span {
    position: absolute;
  }

  .body {
    top: -62px;
    left: -44px;
    width: 88px;
    height: 88px;
    transform: scale(calc(var(--growth, 1) * var(--facing, 1)), var(--growth, 1));
    transform-origin: bottom;
    transition: transform var(--time) var(--bounce);
  }

  .far .body {
    --growth: 1.25;
  }

  .tall .body {
    --growth: 1.4;
  }

  .left {
    --facing: -1;
  }

  .ring {
    top: -16px;
    left: -39px;
    width: 78px;
    height: 48px;
    border: 6px solid var(--colour);
    border-radius: 50%;
    box-shadow: 0 0 0 2px var(--white);
  }

  .robot .body {
    top: -57px;
    left: -35px;
    width: 70px;
    height: 70px;
  }

  .sledge {
    top: 6px;
    left: -27px;
    display: grid;
    place-content: center;
    width: 54px;
    height: 19px;
    border: 2.5px solid var(--ink);
    border-radius: 5px 5px 14px 14px;
    background: var(--colour);
  }
</style>
