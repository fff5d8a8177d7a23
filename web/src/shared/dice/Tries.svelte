<!-- @component Throws of one die, each as a jar over the face that filled it or left it empty. -->
<script lang="ts">
  import { Die } from '../pieces';
  import { t, yesOrNo } from '../text';
  import type { Throw } from './requests';
  import Try from './Try.svelte';

  interface Props {
    colour: string;
    /** The jars stand in two rows. */
    places: number;
    throws: readonly Throw[];
  }

  let { colour, places, throws }: Props = $props();
</script>

<div
  class={['tries spread', { few: places <= 6 }]}
  style:--half={Math.ceil(places / 2)}
  style:--places={places}
>
  {#each { length: places }, place (place)}
    {const one = $derived(throws.at(place))}
    <div
      class="try"
      role={one && 'img'}
      aria-label={one && t('lab-try', { face: one.total, hit: yesOrNo(one.hit) })}
    >
      <Try {colour} hit={one?.hit} />
      <div class="under">
        {#if one}<Die face={one.total} />{/if}
      </div>
    </div>
  {/each}
</div>

<style>
  .tries {
    --across: var(--half);
    --jar: min(92cqw / var(--across), 27cqh);
    --die: calc(var(--jar) * 0.58);
    grid-template-columns: repeat(var(--across), auto);
    place-content: space-evenly;
  }

  .try {
    display: grid;
    justify-items: center;
    gap: calc(var(--jar) * 0.04);
  }

  .under {
    height: var(--die);
  }

  @container (min-aspect-ratio: 7 / 4) {
    .few {
      --across: var(--places);
      --jar: min(92cqw / var(--across), 44cqh);
      --die: calc(var(--jar) * 0.85);
    }
  }
</style>
