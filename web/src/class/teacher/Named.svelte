<!-- @component Some pupils, each with her animal. -->
<script lang="ts">
  import Emblem from '../Emblem.svelte';
  import { calledOf, type Sign } from '../signs';

  let { pupils }: { pupils: readonly Sign[] } = $props();
</script>

<ul>
  {#each pupils as pupil (pupil.id)}
    <li class="with-icon" data-named={pupil.id}>
      <Emblem sign={pupil} size="1.4em" /><bdi class="rest-of-row">{calledOf(pupil)}</bdi>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em 0.9em;
    font-size: 0.95em;
  }

  li {
    gap: 0.25em;
    max-width: 100%;
  }
</style>
