<!-- @component The ways in for results, and what became of each. -->
<script lang="ts">
  import { errorText, t } from '$shared/text';
  import { Button, Panel, TextField } from '$shared/ui';
  import type { Sign } from '../../signs';
  import type { Homeworks } from './homeworks.svelte';
  import Receipts from './Receipts.svelte';
  import Scanner from './Scanner.svelte';

  let { pupils, homeworks }: { pupils: Sign[]; homeworks: Homeworks } = $props();

  /** A page that is not served over TLS, nor by this computer, is given no camera. */
  const hasCamera = 'mediaDevices' in navigator;

  let typed = $state('');
  let isScanning = $state(false);

  async function take(text: string): Promise<void> {
    typed = '';
    await homeworks.handIn(text);
  }

  /** A browser that will not read it for a page still lets her paste into the field. */
  const paste = async () => take(typed || (await navigator.clipboard?.readText?.().catch(() => '')) || '');

  function pasted(event: ClipboardEvent): void {
    event.preventDefault();
    void take(event.clipboardData?.getData('text') ?? '');
  }
</script>

<Panel title={t('homework-inbox')} icon="common/letter" tone="ice">
  <TextField
    label={t('homework-paste-field')}
    error={homeworks.problem && errorText(homeworks.problem)}
    data-results
    bind:value={typed}
    onpaste={pasted}
    onkeydown={({ key }) => key === 'Enter' && paste()}
  />
  <div class="button-row">
    <Button icon="common/icon-copy" label={t('homework-paste')} onclick={paste} />
    {#if hasCamera}
      <Button
        icon="common/icon-{isScanning ? 'close' : 'qr'}"
        label={t(isScanning ? 'homework-scan-end' : 'homework-scan')}
        data-scan
        onclick={() => (isScanning = !isScanning)}
      />
    {/if}
  </div>
  {#if isScanning}<Scanner onread={take} />{/if}
  <Receipts {pupils} {homeworks} />
</Panel>
