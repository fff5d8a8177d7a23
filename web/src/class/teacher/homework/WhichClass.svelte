<!-- @component Those of her classes that results may belong to. A tap takes them there. -->
<script lang="ts">
  import { t } from '$shared/text';
  import ClassButton from '../../ClassButton.svelte';
  import { herClasses } from '../../opening';
  import { carryTo } from './finding';

  let { codes, envelopes }: { codes: string[]; envelopes: string[] } = $props();
</script>

<p class="prose">{t('homework-which-class')}</p>
{#await herClasses() then classes}
  {#each classes.filter(({ code }) => codes.includes(code)) as listed (listed.code)}
    <ClassButton {listed} onclick={() => carryTo(listed.code, envelopes)} />
  {/each}
{/await}
