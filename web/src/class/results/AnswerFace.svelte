<!-- @component One answer of a vote: its picture, `--picture` wide, over its word or number. -->
<script lang="ts">
  import Dots from '$shared/ui/Dots.svelte';
  import { Both, Sprite } from '$shared/ui';
  import { answerOf, type Vote } from '../steps';

  let { step, value }: { step: Vote; value: string } = $props();

  const { label, picture, dots } = $derived(answerOf(step, value));
</script>

<span class="centred-column">
  {#if picture}<Sprite name={picture} size="var(--picture)" />{/if}
  <span class={['words with-icon', { numeral: /\d/.test(value) }]}>
    <Both {...label} />{#if dots && picture}<Dots count={dots} />{/if}
  </span>
</span>

<style>
  .words {
    gap: 0.25em;
    min-height: 1.5em;
    font-weight: 900;
    line-height: 1;
    text-align: center;
    white-space: nowrap;
  }

  .numeral {
    min-height: 1em;
    font-size: 1.5em;
  }
</style>
