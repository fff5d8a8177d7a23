<!-- @component Any edition as a PDF: a kit for tonight, the full kit or one part of it, or a worksheet. -->
<script lang="ts">
  import { api, ask, isServed, problemOf, type Problem } from '$shared/api';
  import { catalog, editionEmblem, editionName } from '$shared/catalog';
  import { download, fileStem } from '$shared/download';
  import { readyKit, usualPaper, type Booklet } from '$shared/paper';
  import { errorText, language, LANGUAGE_OPTIONS, languageOf, t } from '$shared/text';
  import { Button, Choice, Dialog, Sprite } from '$shared/ui';
  import SecondLanguage from '$shared/ui/SecondLanguage.svelte';
  import { faceOf } from '../games';
  import type { Table } from '$shared/editor/editions';
  import ExportButton from './ExportButton.svelte';
  import PartChoice from './PartChoice.svelte';

  /** `shipped` names the edition, unless it is somebody's own. */
  let { table, shipped, onclose }: { table: Table; shipped?: string; onclose: () => void } = $props();

  /** The offline app draws nothing, and has the shipped editions ready. */
  const isDrawn = isServed();
  let ready = $derived(shipped ?? 'classic');

  const allKinds = $derived([
    { value: 'small', label: t('kit-small'), note: t('kit-small-note'), icon: 'paper/scissors' },
    { value: 'kit', label: t('kit-full'), note: t('kit-full-note'), icon: 'common/workshop' },
    { value: 'part', label: t('kit-one-part'), icon: 'common/icon-copy' },
    { value: 'worksheet', label: t('workshop-print-worksheet'), icon: 'common/icon-school' },
  ] as const);
  const kinds = $derived(
    allKinds.filter(
      ({ value }) => isDrawn || (value !== 'part' && (value !== 'worksheet' || ready === 'classic')),
    ),
  );
  let chosen = $state<Booklet | 'part'>('small');
  /** Another ready edition may not have what was chosen. */
  const kind = $derived(kinds.some(({ value }) => value === chosen) ? chosen : 'small');
  let part = $state('rules');

  const options = $state({ language: language(), paper: usualPaper(), outline: false });
  let second = $state('');
  const hasSecond = $derived(kind === 'worksheet');
  let stage = $state<'choosing' | 'drawing' | 'ready'>('choosing');
  let refusal = $state.raw<Problem | null>(null);

  async function makePdf(): Promise<void> {
    [stage, refusal] = ['drawing', null];
    const what = kind === 'part' ? ({ booklet: 'kit', part } as const) : { booklet: kind };
    const second_language = hasSecond && second !== options.language ? languageOf(second) : undefined;
    const body = { ...options, ...what, second_language, game: table.game, edition: table };
    const stem = fileStem(table.game, isDrawn ? table.name : ready);
    const name = `${[stem, kind === 'part' ? part : kind, options.language, second_language, options.paper, options.outline && 'outline'].filter(Boolean).join('-')}.pdf`;
    try {
      download(
        name,
        await (isDrawn ? ask(api.POST('/api/print', { body, parseAs: 'blob' })) : readyKit(ready, body)),
      );
      stage = 'ready';
    } catch (error) {
      [stage, refusal] = ['choosing', problemOf(error)];
    }
  }
</script>

<Dialog title={t('workshop-print')} icon="common/icon-print" wide {onclose}>
  {#if !isDrawn && !shipped}
    <p>{t('workshop-print-own')}</p>
    <ExportButton {table} />
    {#await catalog() then games}
      <Choice
        label={t('workshop-print-shipped')}
        options={games
          .find(({ game }) => game === table.game)!
          .editions.map(({ name }) => ({
            value: name,
            label: editionName(table.game, name),
            icon: editionEmblem(table.game, name),
          }))}
        bind:value={ready}
      />
    {/await}
  {/if}
  <Choice
    label={t('workshop-print-what')}
    tileWidth="7.5em"
    options={kinds}
    bind:value={() => kind, (value) => (chosen = value)}
  />
  {#if kind === 'part'}
    <PartChoice {table} paper={options.paper} bind:value={part} />
  {:else if kind === 'kit' && !isDrawn}
    <p>{t('kit-part-offline')}</p>
  {/if}
  <div class="choices side-by-side">
    {#if isDrawn}
      <Choice
        label={t('workshop-print-ink')}
        options={[
          { value: false, label: t('workshop-print-colour') },
          { value: true, label: t('workshop-print-outline') },
        ]}
        bind:value={options.outline}
      >
        {#snippet picture({ value: outline })}
          <span class={{ outline }}>
            <Sprite name={faceOf(table.game).prize} size="calc(var(--target) * 0.8)" />
          </span>
        {/snippet}
      </Choice>
    {/if}
    <Choice
      label={t('settings-language')}
      tileWidth="5.2em"
      options={LANGUAGE_OPTIONS}
      bind:value={options.language}
    />
    {#if hasSecond}<SecondLanguage
        label={t('second-title')}
        first={options.language}
        bind:value={second}
      />{/if}
    <Choice
      label={t('workshop-print-paper')}
      options={[
        { value: 'a4', label: 'A4', lang: 'en' },
        { value: 'letter', label: 'Letter', lang: 'en' },
      ] as const}
      bind:value={options.paper}
    />
  </div>
  {#if isDrawn}
    {#await ask(api.POST( '/api/print/check', { body: { game: table.game, edition: table } } )).catch( () => [] ) then warnings}
      {#each warnings as warning (warning.code)}<p class="alarm" data-warning={warning.code}>
          {errorText(warning)}
        </p>{/each}
    {/await}
  {/if}
  {#snippet footer()}
    <p role="status" class={{ alarm: refusal }}>
      {#if refusal}{errorText(refusal)}{:else if stage === 'ready'}{t('workshop-print-ready')}{/if}
    </p>
    <Button
      icon={stage === 'drawing' ? 'common/icon-clock' : 'common/icon-print'}
      label={t(stage === 'drawing' ? 'common-waiting' : 'workshop-print-make')}
      tone="sun"
      inactive={stage === 'drawing'}
      onclick={makePdf}
    />
  {/snippet}
</Dialog>

<style>
  .choices {
    --column: 18em;
  }

  .outline {
    filter: grayscale(1) brightness(1.9) contrast(3);
  }

  p {
    font-size: var(--text-small);
  }

  p:empty {
    position: absolute;
  }
</style>
