<!-- @component An answer such as 6/36, with one number over the other. -->
<script lang="ts">
  import { t } from '$shared/text';

  let { hits, count }: { hits: string; count: string } = $props();
</script>

<span class="fraction centred-column" role="img" aria-label={t('lab-score', { hits, count })}>
  <span>{hits}</span><span class="whole">{count}</span>
</span>

<style>
  .fraction {
    font-weight: 900;
    line-height: 1.1;
  }

  .whole {
    min-width: 1.3em;
    border-top: 0.1em solid;
    text-align: center;
  }
</style>
