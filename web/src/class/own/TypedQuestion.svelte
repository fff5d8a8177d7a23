<!-- @component A question in her own words, with a ready set of answers or her own. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { t } from '$shared/text';
  import { Button, Choice, RoundButton, Sprite, Switch, TextField } from '$shared/ui';
  import { loadLessons } from '../lessons/lessons';
  import { answerOf, MARKS, wordsOf, type Vote } from '../steps';
  import CastField from './CastField.svelte';
  import { LONGEST_ANSWER, LONGEST_QUESTION, MOST_ANSWERS, READY_SETS, rowsOf, type Form } from './form';
  import Menu from './Menu.svelte';

  let { form = $bindable(), error }: { form: Form; error?: string } = $props();

  const SETS = [...Object.entries(READY_SETS), ['own', ['', '']] as const];

  let list: HTMLElement;
  /** What she had typed, while she looks at a ready set. */
  let typed: Pick<Form, 'rows' | 'right'> | undefined;

  const answers = $derived(form.rows.map(({ answer }) => answer));
  const chosen = $derived(form.isReady ? SETS.find(([, set]) => set.join() === answers.join())?.[0] : 'own');
  /** Enough of a vote to draw a ready answer. */
  const ready = $derived({ ask: '?', words: '', answers } as Vote);

  function choose(name: string | undefined): void {
    if (!form.isReady) typed = { rows: form.rows, right: form.right };
    const fresh = { rows: rowsOf(SETS.find(([each]) => each === name)![1]), right: null };
    Object.assign(form, (name === 'own' && typed) || fresh, { isReady: name !== 'own' });
  }

  async function add(): Promise<void> {
    form.rows.push({ answer: '', myth: '' });
    await tick();
    list.querySelector<HTMLElement>('li:last-child input')?.focus();
  }

  function remove(place: number): void {
    form.rows.splice(place, 1);
    if (form.right !== null && form.right >= place) form.right = form.right === place ? null : form.right - 1;
  }
</script>

<TextField label={t('own-question')} maxlength={LONGEST_QUESTION} spellcheck {error} bind:value={form.ask} />
{#if form.subject}
  <div class="with-icon">
    <div class="rest-of-row"><CastField label={t('own-kind-cast')} bind:cast={form.subject} /></div>
    <RoundButton
      icon="common/icon-bin"
      label={t('own-remove', { what: t('own-kind-cast') })}
      onclick={() => (form.subject = null)}
    />
  </div>
{/if}
<Choice
  label={t('own-answers')}
  tileWidth="7em"
  options={SETS.map(([value]) => ({ value, label: t(`own-set-${value}`) }))}
  bind:value={() => chosen, choose}
/>
<div class="stack">
  <p class="soft-note">{t(form.right === null ? 'own-mark-about' : 'own-marked-about')}</p>
  <ol class="stack" bind:this={list}>
    {#each form.rows as row, place (row)}
      {const name = $derived(t('own-answer-number', { number: place + 1 }))}
      {const isRight = $derived(place === form.right)}
      <li data-row={place}>
        <div class="answer with-icon">
          <Sprite
            name={form.isReady ? answerOf(ready, row.answer).picture || 'lab/flag' : MARKS[place]}
            size="2em"
          />
          <div class="rest-of-row">
            {#if form.isReady}
              {wordsOf(ready, row.answer)}
            {:else}
              <TextField
                label={name}
                hideLabel
                maxlength={LONGEST_ANSWER}
                spellcheck
                bind:value={row.answer}
              />
            {/if}
          </div>
          <RoundButton
            icon={isRight ? 'signs/yes' : 'common/icon-check'}
            tone={isRight ? 'sea' : 'cream'}
            label="{t('own-is-right')}: {name}"
            aria-pressed={isRight}
            data-right
            onclick={() => (form.right = isRight ? null : place)}
          />
          {#if !form.isReady && form.rows.length > 2}
            <RoundButton
              icon="common/icon-bin"
              label={t('own-remove', { what: name })}
              onclick={() => remove(place)}
            />
          {/if}
        </div>
        {#if form.right !== null && !form.isGuess}
          <div class="myth">
            {#if isRight}
              <p>{t('own-is-right')}</p>
            {:else}
              {#await loadLessons() then { myths }}
                <Menu aria-label="{t('own-stands-for')}: {name}" bind:value={row.myth}>
                  <option value="">{t('own-no-myth')}</option>
                  {#each Object.keys(myths) as myth (myth)}
                    <option value={myth}>{t(`lab-myth-claim-${myth}`)}</option>
                  {/each}
                </Menu>
              {/await}
            {/if}
          </div>
        {/if}
      </li>
    {/each}
  </ol>
  {#if !form.isReady && form.rows.length < MOST_ANSWERS}
    <div><Button icon="common/icon-plus" label={t('own-add-answer')} data-add-answer onclick={add} /></div>
  {/if}
</div>
<Switch icon="lab/flag" label={t('own-guess')} note={t('own-guess-about')} bind:checked={form.isGuess} />

<style>
  li {
    --target: var(--target-min);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--gap-small) var(--gap);
  }

  .answer,
  .myth {
    flex: 1 1 16em;
    min-width: 0;
  }
</style>
