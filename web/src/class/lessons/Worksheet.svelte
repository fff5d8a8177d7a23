<!--
@component Saves the worksheet as a PDF. A server draws it in two languages.
The offline app has only ready-made ones, so it offers the same sheet in each of the two.
-->
<script lang="ts">
  import { api, ask, isServed } from '$shared/api';
  import { download } from '$shared/download';
  import { readyKit, usualPaper } from '$shared/paper';
  import { Task } from '$shared/task.svelte';
  import { language, LANGUAGE_OPTIONS, t, type Language } from '$shared/text';
  import { Button } from '$shared/ui';
  import { ownSecond } from '../second-language.svelte';

  const making = new Task();

  const own = $derived(LANGUAGE_OPTIONS.find(({ value }) => value === language())!);
  const second = $derived(LANGUAGE_OPTIONS.find((each) => each.value === ownSecond.code && each !== own));
  /** The languages of each PDF that is offered. */
  const sheets = $derived(!second ? [[own]] : isServed() ? [[own, second]] : [[own], [second]]);

  async function makePdf([first, second_language]: Language[]): Promise<void> {
    const body = { game: 'jelly', booklet: 'worksheet', language: first, paper: usualPaper() } as const;
    const pdf = second_language
      ? ask(api.POST('/api/print', { body: { ...body, second_language }, parseAs: 'blob' }))
      : readyKit('classic', body);
    const name = ['ulov-worksheet', first, second_language, body.paper].filter(Boolean).join('-');
    download(`${name}.pdf`, await pdf);
  }
</script>

{#each sheets as languages (languages[0])}
  {const names = $derived(second ? `: ${languages.map(({ label }) => label).join(' + ')}` : '')}
  <Button
    icon="common/icon-print"
    label={making.isRunning ? t('lab-teacher-worksheet-wait') : t('lab-teacher-worksheet') + names}
    tone="sea"
    inactive={making.isRunning}
    onclick={() => making.attempt(() => makePdf(languages.map(({ value }) => value)))}
  />
{/each}
