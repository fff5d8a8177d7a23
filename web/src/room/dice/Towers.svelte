<!-- @component One thrower's card in "Are the dice fair?". Its children are her picture. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Schema } from '$shared/api';
  import Histogram from '$shared/dice/Histogram.svelte';
  import type { GameParts } from '$shared/table';
  import { t } from '$shared/text';
  import { fitted } from '$shared/ui';
  import DieFace from './DieFace.svelte';
  import { faceName, type Die } from './faces';

  interface Props {
    parts: GameParts;
    faces: readonly { die: Die; sides: number[] }[];
    thrower: Schema['Thrower'];
    name: string;
    /** In CSS. */
    colour: string;
    children: Snippet;
  }

  let { parts, faces, thrower, name, colour, children }: Props = $props();

  const columns = (counts: number[]) => counts.map((hits, total) => ({ total, hits, misses: 0 }));
</script>

<li
  class={['white-card', { wide: faces.length > 6 }]}
  style:--hit-colour={colour}
  data-throws={thrower.throws}
>
  <div class="with-icon">
    <span class="picture">{@render children()}</span>
    <div class="words rest-of-row">
      <bdi {@attach fitted}>{name}</bdi>
      <p class="soft-note">{t('fair-throws', { count: thrower.throws })}</p>
    </div>
  </div>
  <div class="towers">
    <Histogram
      seen={columns(thrower.bars.map(({ count }) => count))}
      exact={columns(faces.map(({ sides }) => sides.length))}
      showExact={false}
      kind="faces"
      bands={thrower.bars}
      names={faces.map(({ die, sides }) => faceName(die, sides[0]))}
    >
      {#snippet label(at)}<DieFace {parts} die={faces[at].die} side={faces[at].sides[0]} />{/snippet}
    </Histogram>
  </div>
</li>

<style>
  li {
    --spots: none;
    --hit-edge: var(--ink);
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    align-items: start;
    padding: var(--gap-small);
    font-size: var(--text-small);
    line-height: 1.1;
  }

  .picture {
    flex: none;
    width: calc(var(--target) * 0.7);
    height: calc(var(--target) * 0.7);
  }

  .words {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--gap);
  }

  .towers {
    height: clamp(108px, var(--towers, 27vh), 260px);
  }

  /* Two must fit on a phone, one under the other. */
  @media (max-width: 600px) {
    .wide .towers {
      height: max(108px, 18vh);
    }
  }
</style>
