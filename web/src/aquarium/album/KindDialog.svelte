<!-- @component One kind from close by: what it is like, its chance, and how often she has met it. -->
<script lang="ts">
  import type { Profile } from '$shared/profiles';
  import Face from '$shared/profiles/Face.svelte';
  import { t } from '$shared/text';
  import { Bubble, Dialog, Sprite } from '$shared/ui';
  import Creature from '../Creature.svelte';
  import type { Entry } from './entry';
  import Share from './Share.svelte';

  let { entry, profile, onclose }: { entry: Entry; profile: Profile; onclose: () => void } = $props();

  const { kind, family, oneIn, met, among } = $derived(entry);
  const name = $derived(t(`aquarium-kind-${kind}`));
  const chance = $derived({ count: oneIn, family });
  const aloud = $derived({
    id: 'aquarium-told',
    params: { kind: name, fact: t(`aquarium-fact-${kind}`), chance: t('aquarium-chance', chance) },
  });
  let creature = $state<Creature>();
</script>

<Dialog title={name} wide {onclose}>
  <div class="halves">
    {#if met > 0}
      <button type="button" class="pool" aria-label={name} onclick={() => creature?.perform()}>
        <Creature {kind} bind:this={creature} />
      </button>
    {:else}
      <div class="pool unmet"><Sprite name="aquarium/{kind}" size="calc(130 * var(--unit))" /></div>
    {/if}
    <div class="shares">
      <Sprite name="common/icon-dice" size="var(--target)" />
      <div>
        <p>{t('aquarium-chance', chance)}</p>
        <Share {kind} {family} count={1} among={oneIn} />
      </div>
      <Face {profile} size="var(--target)" />
      <div>
        <p>{among > 0 ? t('aquarium-met', { met, among }) : t('aquarium-unmet')}</p>
        <Share {kind} {family} count={met} {among} />
      </div>
    </div>
  </div>
  <Bubble guide="aquarium/snail" id="aquarium-fact-{kind}" {aloud} />
</Dialog>

<style>
  .halves {
    --unit: clamp(0.9px, 0.2vmin, 1.5px);
    --cell: clamp(16px, 4.4vmin, 30px);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--gap-large);
  }

  .pool {
    display: flex;
    flex: 1 0 calc(216 * var(--unit));
    align-items: center;
    justify-content: center;
    height: calc(180 * var(--unit));
    border-radius: var(--radius);
    background: linear-gradient(var(--sky), var(--sea-shade));
  }

  .unmet :global(img) {
    filter: brightness(0);
    opacity: 0.18;
  }

  .shares {
    display: grid;
    flex: 1 1 calc(10 * var(--cell) + var(--target) + 2 * var(--gap));
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--gap);
  }

  p {
    margin-bottom: 4px;
    font-size: var(--text-small);
  }
</style>
