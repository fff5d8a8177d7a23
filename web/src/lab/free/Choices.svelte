<!-- @component The catch rule, the number of dice and the jellyfish's size. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { Choice, Sprite, Stepper } from '$shared/ui';
  import { COLOUR, type Cast } from '$shared/dice/requests';
  import { LARGEST_SIZE, MOST_DICE, RULE_PICTURES, RULES } from './casts';

  let { cast = $bindable(), onrule }: { cast: Cast; onrule?: () => void } = $props();

  const options = $derived(RULES.map((value) => ({ value, label: t(`lab-rule-name-${value}`) })));
</script>

<div class="choices spread">
  <Choice label={t('lab-rule')} hideLabel {options} tileWidth="4em" bind:value={cast.rule} onchange={onrule}>
    {#snippet picture({ value })}
      <Sprite
        name={RULE_PICTURES[value]}
        size="min(22cqw, 100cqh - 3 * var(--target) - 50 * var(--px), 30cqh)"
      />
    {/snippet}
  </Choice>
  <Stepper label={t('lab-dice')} icon="common/dice" min={1} max={MOST_DICE} bind:value={cast.dice} />
  <Stepper
    label={t('lab-size')}
    icon="jelly/head-{COLOUR}"
    min={1}
    max={LARGEST_SIZE}
    bind:value={cast.size}
  />
</div>

<style>
  .choices {
    --text-small: var(--text);
    align-content: space-evenly;
    font-size: calc(var(--text) * 1.1);
  }
</style>
