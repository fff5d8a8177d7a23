<!-- @component She pastes a class's list or types a name, and sees who will be added before it happens. -->
<script lang="ts">
  import { problemOf, type Problem, type Schema } from '$shared/api';
  import { errorText, t } from '$shared/text';
  import { Button, Choice, Dialog } from '$shared/ui';
  import type { Leader } from './leader';

  let { leader, onclose }: { leader: Leader; onclose: () => void } = $props();

  const AFTER_TYPING_MS = 250;
  const id = $props.id();

  let text = $state('');
  /** The column that she chose stays hers while she mends a name in it. */
  let reading = $state(0);
  let preview = $state.raw<Schema['RosterPreview']>();
  let refusal = $state.raw<Problem>();
  let isFresh = $state(true);

  const problem = $derived(refusal ?? preview?.problem);
  const known = $derived(preview ? preview.names.length - preview.new.length : 0);

  $effect(() => {
    const asked = { text, reading };
    let isLatest = true;

    async function look(): Promise<void> {
      const found = await leader.previewRoster(asked).catch(problemOf);
      if (!isLatest) return;
      [preview, refusal] = 'code' in found ? [undefined, found] : [found, undefined];
      if (preview) reading = preview.reading;
      isFresh = true;
    }

    isFresh = false;
    const timer = setTimeout(look, AFTER_TYPING_MS);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  });

  async function add(): Promise<void> {
    if (preview && (await leader.enrol(preview.names))) onclose();
  }
</script>

<Dialog title={t('roster-add')} icon="common/icon-people" wide {onclose}>
  <div class="side-by-side">
    <div class="stack">
      <label for={id}>{t('roster-paste')}</label>
      <textarea
        {id}
        class="framed"
        rows="9"
        wrap="off"
        autocomplete="off"
        spellcheck="false"
        bind:value={text}
        {@attach (field) => void requestAnimationFrame(() => field.focus())}></textarea>
    </div>
    <div class="stack" data-preview={isFresh ? (preview?.new.length ?? 0) : undefined}>
      {#if preview && preview.readings.length > 1}
        <Choice
          label={t('roster-which-column')}
          tileWidth="6em"
          options={preview.readings.map((label, value) => ({ value, label: `${label}…` }))}
          bind:value={reading}
        />
      {/if}
      {#if problem}
        <p class="caution prose" role="alert">{errorText(problem)}</p>
      {:else if preview && text.trim()}
        <strong role="status">{t('roster-will-add', { count: preview.new.length })}</strong>
        <ul class="button-row">
          {#each preview.new as name, at (at)}<li><bdi>{name}</bdi></li>{/each}
        </ul>
        {#if known}<p class="soft-note">{t('roster-known', { count: known })}</p>{/if}
        {#if preview.left_out.length}
          <p class="soft-note">{t('roster-left-out', { rows: preview.left_out.join(' · ') })}</p>
        {/if}
      {:else}
        <p class="prose">{t('roster-paste-about')}</p>
      {/if}
    </div>
  </div>
  {#snippet footer()}
    <Button
      icon="common/icon-check"
      label={t('roster-confirm')}
      tone="sun"
      inactive={!isFresh || !preview?.new.length}
      data-enrol
      onclick={add}
    />
  {/snippet}
</Dialog>

<style>
  .stack {
    align-content: start;
  }

  label {
    font-weight: 900;
  }

  textarea {
    width: 100%;
    padding: var(--gap-small);
    background: var(--white);
    color: inherit;
    font: inherit;
    resize: vertical;
    user-select: text;
  }

  li {
    padding: 0.1em 0.5em;
    border-radius: var(--radius-small);
    background: var(--white);
  }

  p,
  li {
    overflow-wrap: break-word;
  }
</style>
