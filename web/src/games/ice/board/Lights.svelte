<!-- @component The sun under whatever is worth tapping. It pulses as one sheet, which costs one animation. -->
<script lang="ts">
  import type { Offer } from '../offers';
  import type { Scene } from '../scene.svelte';
  import Sheet from './Sheet.svelte';

  let { scene, offers }: { scene: Scene; offers: Map<string, Offer> } = $props();

  const isForFloe = ({ verb }: Offer) => verb === 'melt' || verb === 'mend';
  const holes = $derived([...offers].filter(([, offer]) => !isForFloe(offer)));
  const floes = $derived(
    scene.floes.filter(({ letter }) => {
      const offer = offers.get(scene.grid.floes.get(letter)![0].name);
      return offer && isForFloe(offer);
    }),
  );
</script>

{#if offers.size > 0}
  <div class="lights">
    <Sheet box={scene.grid.box}>
      {#each floes as { letter, snow } (letter)}
        <path class={['floe', { melted: scene.view.melted.includes(letter) }]} d={snow} />
      {/each}
      {#each holes as [name, { verb, isAside }] (name)}
        {const { x, y } = $derived(scene.grid.named[name])}
        {#if isAside}
          <ellipse class="aside" cx={x} cy={y} rx="31" ry="22" />
        {:else if verb === 'step' || verb === 'place'}
          <ellipse class="spot" cx={x} cy={y} rx="35" ry="25" />
        {:else}
          <ellipse class="halo" cx={x} cy={y} rx="47" ry="36" />
          <ellipse class="work" cx={x} cy={y} rx="38" ry="28" />
        {/if}
      {/each}
    </Sheet>
  </div>
{/if}

<style>
  .lights {
    position: absolute;
    animation: glow calc(0.9s * var(--pace)) ease-in-out infinite alternate;
  }

  .floe {
    fill: rgb(255 233 168 / 45%);
    fill-rule: evenodd;
    stroke: var(--sun);
    stroke-width: 9;
  }

  .melted {
    fill: none;
  }

  .aside {
    fill: none;
    stroke: var(--sun);
    stroke-width: 3.5;
    stroke-dasharray: 0.1 8.3;
  }

  .spot {
    fill: var(--sun);
  }

  .halo {
    fill: var(--sun-glow);
    opacity: 0.85;
  }

  .work {
    fill: var(--sun);
    stroke: var(--sun-shade);
    stroke-width: 2.5;
  }

  @keyframes glow {
    to {
      opacity: 0.78;
    }
  }
</style>
