<!-- @component A pupil's name on one line. A long one is cut, since smaller letters would not reach the back row. -->
<script lang="ts">
  import { calledOf, type Sign } from '../signs';

  let { sign }: { sign: Sign } = $props();
</script>

<bdi class={{ 'visually-hidden': sign.name === null }} data-name>{calledOf(sign)}</bdi>

<style>
  bdi {
    display: block;
    min-width: 0;
    max-width: 100%;
    overflow: hidden;
    line-height: 1.15;
    letter-spacing: -0.02em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
