<script lang="ts">
  import { announcements } from './announce.svelte';
</script>

<div id="announcements" class="visually-hidden" role="log" aria-live="polite" aria-relevant="additions">
  {#each announcements() as line (line.key)}
    <p>{line.text}</p>
  {/each}
</div>
