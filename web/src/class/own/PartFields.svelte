<!-- @component A part's title, minutes and notes. They are folded away until she wants them. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { Stepper, TextField } from '$shared/ui';
  import { LONGEST_TITLE } from '../lessons/hers';
  import type { Activity } from '../lessons/lessons';
  import { partTitle } from '../lessons/parts';

  interface Props {
    part: Activity;
    onchange: <Key extends 'title' | 'minutes' | 'notes'>(key: Key, value: Activity[Key]) => void;
  }

  let { part, onchange }: Props = $props();

  const LONGEST_NOTES = 1000;
  const MOST_MINUTES = 90;
  const id = $props.id();
</script>

<details>
  <summary>{t('own-part-fields')}</summary>
  <div class="stack">
    <TextField
      label={t('own-part-title')}
      maxlength={LONGEST_TITLE}
      placeholder={partTitle({ ...part, title: '' })}
      spellcheck
      bind:value={() => part.title, (title) => onchange('title', title)}
    />
    <Stepper
      label={t('own-minutes')}
      icon="common/icon-clock"
      min={1}
      max={MOST_MINUTES}
      bind:value={() => part.minutes, (minutes) => onchange('minutes', minutes)}
    />
    <label for={id}>{t('own-notes')}</label>
    <textarea
      {id}
      class="white-card prose"
      rows="3"
      maxlength={LONGEST_NOTES}
      bind:value={() => part.notes, (notes) => onchange('notes', notes)}></textarea>
    {#if part.name}<p class="soft-note">{t('own-our-notes')}</p>{/if}
  </div>
</details>

<style>
  summary {
    padding: calc((var(--target-min) - 1.25em) / 2 + 1px) 0;
    color: var(--deep);
    cursor: pointer;
  }

  details:not([open]) div {
    display: none;
  }

  label {
    font-weight: 900;
  }

  textarea {
    padding: var(--gap-small) 0.7em;
    resize: vertical;
  }
</style>
