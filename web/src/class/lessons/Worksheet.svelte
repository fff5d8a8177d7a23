<!-- @component Saves the worksheet as a PDF, with the second language beside the first. -->
<script lang="ts">
  import { download } from '$shared/download';
  import { readyKit, usualPaper } from '$shared/paper';
  import { Task } from '$shared/task.svelte';
  import { language, LANGUAGE_OPTIONS, t } from '$shared/text';
  import { Button } from '$shared/ui';
  import { ownSecond } from '../second-language.svelte';

  const making = new Task();

  const own = $derived(LANGUAGE_OPTIONS.find(({ value }) => value === language())!);
  const second = $derived(LANGUAGE_OPTIONS.find((each) => each.value === ownSecond.code && each !== own));
  const names = $derived(second ? `: ${own.label} + ${second.label}` : '');

  async function makePdf(): Promise<void> {
    const languages = { language: own.value, second_language: second?.value };
    const body = { game: 'jelly', booklet: 'worksheet', ...languages, paper: usualPaper() } as const;
    const name = ['ulov-worksheet', own.value, second?.value, body.paper].filter(Boolean).join('-');
    download(`${name}.pdf`, await readyKit('classic', body));
  }
</script>

<Button
  icon="common/icon-print"
  label={making.isRunning ? t('lab-teacher-worksheet-wait') : t('lab-teacher-worksheet') + names}
  tone="sea"
  inactive={making.isRunning}
  onclick={() => making.attempt(makePdf)}
/>
