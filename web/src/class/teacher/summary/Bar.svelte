<!-- @component A part of a whole, as a bar in a frame. -->
<script lang="ts">
  let { part, whole, colour }: { part: number; whole: number; colour: string } = $props();
</script>

<div class="frame"><div style:width="{(100 * part) / whole}%" style:background="var(--{colour})"></div></div>

<style>
  .frame {
    height: 1em;
    border: 1px solid var(--ink);
  }

  .frame div {
    height: 100%;
  }
</style>
