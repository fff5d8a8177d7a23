<!-- @component A text that is a list, with one item to a line. -->
<script lang="ts">
  import { t } from '$shared/text';

  let { id }: { id: string } = $props();
</script>

<ul>
  {#each t(id).split('\n') as line (line)}<li>{line}</li>{/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.35em;
    padding-left: 1.1em;
    font-weight: 600;
    line-height: 1.35;
    list-style: disc;
  }

  li::marker {
    color: var(--sea);
  }
</style>
