<!-- @component `#/open/ENVELOPE`: a guest's catch, a hosted family or an edition. Without one, it takes whatever is pasted, a game too. -->
<script lang="ts">
  import { envelopeIn, kindOf, unseal } from '$shared/envelope';
  import { go, goInstead } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { Bubble, Button, FileButton, Panel, Screen, TextField } from '$shared/ui';
  import { unfinished } from '$shared/unfinished';
  import { learnSite } from '../party/address';
  import { CATCH_LINK } from '../party/taking';
  import { EDITION_LINK } from '../workshop/link';
  import BringDialog from './BringDialog.svelte';
  import { readFile, type Contents, type FileFault } from './file';
  import { FAMILY_LINK } from './link';
  import OpenCatch from './OpenCatch.svelte';
  import OpenEdition from './OpenEdition.svelte';
  import OpenFamily from './OpenFamily.svelte';

  let { path }: { path: readonly string[] } = $props();

  /** It reads as an envelope that is damaged. */
  const NOTHING = 'nothing';
  const LONGEST_TEXT = 64_000;

  /** It may be a secret, so it leaves the address at once, and stays only in this tab. */
  const held = unfinished<string>('envelope');
  const envelope = $derived(path[0] === 'held' ? held.read() : undefined);
  let typed = $state('');
  let file = $state.raw<{ name: string; contents: Contents | FileFault }>();

  const family = $derived(envelope && kindOf(envelope) === FAMILY_LINK.name && unseal(FAMILY_LINK, envelope));
  const box = $derived(envelope && kindOf(envelope) === EDITION_LINK.name && unseal(EDITION_LINK, envelope));
  const caught = $derived(envelope && !family && !box && unseal(CATCH_LINK, envelope));
  const fault = $derived([family, box, caught].find((opened) => typeof opened === 'string' && opened));

  $effect(() => {
    if (path.length === 0 || path[0] === 'held') return;
    held.keep(envelopeIn(path.join('/')) ?? NOTHING);
    goInstead('open', 'held');
  });

  async function take(text: string): Promise<void> {
    const isFile = text.trimStart().startsWith('{');
    learnSite(text);
    if (isFile) file = { name: '', contents: await readFile(new Blob([text.trim()])) };
    else goInstead('open', envelopeIn(text) ?? NOTHING);
    typed = '';
  }

  /** A link that was too long for a message comes as a small file. */
  async function takeFile(chosen: File): Promise<void> {
    const text = await chosen.slice(0, LONGEST_TEXT).text();
    if (!text.trimStart().startsWith('{') && envelopeIn(text)) return take(text);
    file = { name: chosen.name, contents: await readFile(chosen) };
  }

  /** A browser that will not read it for a page still lets her paste into the field. */
  const paste = async () => take(typed || (await navigator.clipboard?.readText?.().catch(() => '')) || '');

  function pasted(event: ClipboardEvent): void {
    event.preventDefault();
    void take(event.clipboardData?.getData('text') ?? '');
  }
</script>

{#if family && typeof family === 'object'}
  {#key envelope}<OpenFamily link={family.contents} envelope={envelope!} />{/key}
{:else if box && typeof box === 'object'}
  {#key envelope}<OpenEdition sent={box.contents} />{/key}
{:else if caught && typeof caught === 'object'}
  {#key envelope}<OpenCatch taken={caught.contents} envelope={envelope!} />{/key}
{:else}
  <Screen title={t('open-title')} onback={() => go()} width="30em">
    <Bubble guide="common/turtle" picture="common/icon-link" id="open-prompt" />
    <Panel>
      <TextField
        label={t('open-field')}
        error={fault ? t(`open-fault-${fault}`) : undefined}
        bind:value={typed}
        onpaste={pasted}
        onkeydown={({ key }) => key === 'Enter' && paste()}
      />
      <Button
        icon="common/icon-copy"
        label={t(typed ? 'family-bring' : 'open-paste')}
        tone="sun"
        size="main"
        wide
        onclick={paste}
      />
      <FileButton label={t('family-open')} wide takesDrops onfile={takeFile} />
    </Panel>
  </Screen>
{/if}

{#if file}<BringDialog
    {...file}
    onclose={(isBrought) => (isBrought ? goInstead() : (file = undefined))}
  />{/if}
