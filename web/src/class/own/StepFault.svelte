<!-- @component What the engine has against a step, under the name of the editor's own field. -->
<script lang="ts">
  import type { Problem } from '$shared/api';
  import Fault from '$shared/editor/Fault.svelte';
  import { t } from '$shared/text';

  let { fault }: { fault: Problem | undefined } = $props();

  const key = $derived(String(fault?.params.key));
  const label = $derived(
    key === 'ask' ? 'own-question' : key.startsWith('cast') ? 'own-kind-cast' : 'own-answers',
  );
</script>

<Fault {fault} label={t(label)} />
