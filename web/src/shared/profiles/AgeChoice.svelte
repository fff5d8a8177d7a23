<!-- @component A child's age, for a grown-up to change. -->
<script lang="ts">
  import { clamp } from '../numbers';
  import { t } from '../text';
  import { Choice } from '../ui';
  import { ageOf, AGES, bornFor, OLDER } from './age';
  import Cake from './Cake.svelte';

  let { born, onchange }: { born: string | undefined; onchange: (born: string) => void } = $props();

  const age = $derived(ageOf(born));
</script>

<div class="stack">
  <Choice
    label={t('age-title')}
    picturesOnly
    tileWidth="20%"
    options={AGES.map((value) => ({ value, label: t('age-years', { age: value }) }))}
    bind:value={
      () => (age === undefined ? 0 : clamp(age, AGES[0], OLDER)), (value) => onchange(bornFor(value))
    }
  >
    {#snippet picture({ value })}<Cake age={value} size="calc(var(--target) * 0.95)" />{/snippet}
  </Choice>
  <p class="soft-note">{t('age-about')}</p>
</div>
