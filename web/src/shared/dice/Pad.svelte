<!-- @component The faces of a die, to tap in what a real one shows. `--key` is the size of each. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { play } from '../sound';
  import { t } from '../text';
  import { RoundButton, Sprite } from '../ui';

  interface Props {
    /** For a die that is not an ordinary one: a side for each of its faces, and how that is named and drawn. */
    sides?: readonly number[];
    labelOf?: (side: number) => string;
    picture?: Snippet<[number]>;
    isDone: boolean;
    mayUndo: boolean;
    /** A double is two quick taps on one side. */
    takesDoubles?: boolean;
    onface: (side: number) => void;
    onundo: () => void;
  }

  let {
    sides = [1, 2, 3, 4, 5, 6],
    labelOf = (face) => t('lab-die', { face }),
    picture,
    isDone,
    mayUndo,
    takesDoubles = false,
    onface,
    onundo,
  }: Props = $props();

  function tap(side: number): void {
    play(isDone ? 'no' : 'die');
    if (!isDone) onface(side);
  }
</script>

<div class="pad" role="group" aria-label={t('real-dice-faces')}>
  <div class="faces centred-row">
    {#each sides as side (side)}
      <button
        type="button"
        aria-label={labelOf(side)}
        aria-disabled={isDone || undefined}
        data-side={side}
        data-repeats={takesDoubles || undefined}
        onclick={() => tap(side)}
      >
        {#if picture}{@render picture(side)}{:else}<Sprite name="common/die-{side}" />{/if}
      </button>
    {/each}
  </div>
  <RoundButton icon="common/icon-undo" label={t('table-undo')} inactive={!mayUndo} onclick={onundo} />
</div>

<style>
  .pad {
    --width: var(--key, clamp(var(--target-min), min(12cqw, 24cqh), 110px));
    --target: min(var(--width), max(var(--target-min), var(--width) * 0.75));
    --between: max(6px, 1.4cqw);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: calc(var(--between) * 1.5);
    padding-top: var(--gap-small);
  }

  .faces {
    gap: var(--between);
  }

  button {
    width: var(--width);
    height: var(--width);
    padding: calc(var(--width) * 0.07);
    border-radius: 26%;
    background: var(--sun);
  }

  button:active {
    transform: scale(0.92);
  }

  [aria-disabled] {
    background: none;
    opacity: 0.4;
  }

  @container (max-width: 400px) {
    .faces {
      max-width: calc(var(--width) * 3 + var(--between) * 2 + 1px);
    }
  }
</style>
