<!-- @component A bar in ten parts, filled as far as a chance goes. -->
<script lang="ts">
  let { fill }: { fill: number } = $props();
</script>

<span class="bar"><span class="filled" style:transform="scaleX({fill})"></span></span>

<style>
  .bar {
    position: relative;
    display: block;
    height: 0.8em;
    overflow: hidden;
    border: 2px solid var(--ink);
    border-radius: 0.25em;
    background: var(--white);
  }

  .filled,
  .bar::after {
    position: absolute;
    inset: 0;
  }

  .filled {
    background: var(--weed);
    transform-origin: left;
    transition: transform var(--time) var(--ease);
  }

  .bar::after {
    right: -1px;
    background: linear-gradient(to left, var(--shadow) 1px, transparent 1px) 0 0 / 10% 100%;
    content: '';
  }
</style>
