<!-- @component Covers the screen while a room is opened, for the offline app may still be starting its engine. -->
<script lang="ts">
  import { Bubble } from '$shared/ui';

  let { guide }: { guide: string } = $props();
</script>

<div role="status"><Bubble {guide} picture="common/icon-clock" id="common-waiting" quiet /></div>

<style>
  /* A quick answer is never seen to be waited for. */
  div {
    position: fixed;
    inset: 0;
    display: grid;
    place-content: center;
    background: var(--veil);
    animation: fade-in 0.3s 0.4s both;
  }
</style>
