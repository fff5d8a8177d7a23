<!-- @component A text, with its second language under it on a projector that shows one. Elsewhere it is only `t(id)`. -->
<script lang="ts">
  import { inSecond, t, type Phrase } from '../text';

  let { id, params }: Phrase = $props();

  const second = $derived(inSecond(id, params));
</script>

{#if second}
  <span class="pair">
    <span>{t(id, params)}</span>
    <span class="second" lang={second.lang}>{second.text}</span>
  </span>
{:else}
  {t(id, params)}
{/if}

<style>
  /* The back row must be able to read both: a thirty-second of the screen's height. */
  .pair {
    display: block;
    font-size: max(var(--pair-type, 1em), min(3.15vh, 2.4vw));
    line-height: 1.1;
  }

  .pair span {
    display: block;
  }

  .second {
    margin-top: 0.1em;
    color: var(--deep);
  }
</style>
