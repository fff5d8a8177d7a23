<!-- @component In a histogram's key: how catches, misses, the exact chances or the band of fair dice are drawn. -->
<script lang="ts">
  let { of }: { of: 'hit' | 'miss' | 'mould' | 'band' } = $props();
</script>

<span class={of}></span>

<style>
  span {
    width: var(--swatch-width, 1em);
    height: var(--swatch-height, 1em);
    border: 2px solid;
    border-radius: 0.25em;
  }

  .hit {
    border-color: var(--hit-edge);
    background: var(--hit);
  }

  .miss {
    border-color: var(--sea);
    background: var(--miss);
  }

  .band {
    border-color: var(--band-edge);
    border-width: 2px 0;
    border-radius: 0;
    background: var(--band);
  }

  .mould {
    border-bottom: 0;
    border-radius: 0.25em 0.25em 0 0;
    background: var(--white);
  }
</style>
