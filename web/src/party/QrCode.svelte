<script lang="ts">
  import { encode } from 'uqr';
  import { t } from '$shared/text';

  let { text }: { text: string } = $props();

  const { data, size } = $derived(encode(text, { ecc: text.length > 200 ? 'L' : 'M', border: 3 }));
  const outline = $derived(
    data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<div class="white-card">
  <svg viewBox="0 0 {size} {size}" role="img" aria-label={t('invite-qr')} data-qr={text}>
    <path d={outline} />
  </svg>
</div>

<style>
  div {
    flex: none;
    width: var(--qr, clamp(150px, 32vmin, 260px));
    aspect-ratio: 1;
  }

  svg {
    display: block;
    width: 100%;
    fill: var(--ink);
    shape-rendering: crispEdges;
  }
</style>
