<!-- @component For the grown-up: her name as the teacher knows it, and her result as a link and a QR code. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { seal } from '$shared/envelope';
  import type { Profile } from '$shared/profiles';
  import { HOMEWORK } from '$shared/profiles/homework';
  import { LONGEST_NAME, parseTraits } from '$shared/profiles/profile';
  import { go } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { Button, Dialog, notify, Switch, TextField } from '$shared/ui';
  import LinkCard from '../party/LinkCard.svelte';
  import { sendLink } from '../party/sending';
  import { linkBack, RESULT_LINK, type Homework, type Opened } from './links';
  import { isDone, noteSchoolName, putAway, resultOf, schoolName } from './work';

  interface Props {
    homework: Opened<Homework>;
    profile: Profile;
    onclose: () => void;
  }

  let { homework, profile, onclose }: Props = $props();

  const earlier = untrack(() => schoolName(profile.id));
  let typed = $state(untrack(() => earlier ?? profile.name));
  let field = $state<HTMLInputElement>();

  const { name } = $derived(parseTraits({ name: typed }));
  const result = $derived(resultOf(profile.id, name, homework));
  const done = $derived(Object.keys(result.stars).length);
  const link = $derived(linkBack(seal(RESULT_LINK, result), homework.desk));

  /** Two children may have played under one face. */
  const isRenamed = $derived(!!earlier && !!name && name.toLowerCase() !== earlier.toLowerCase());

  /** Her QR code may have been read, which this page cannot know. */
  function close(): void {
    if (name && done) noteSchoolName(profile, name);
    onclose();
  }

  function onsent(): void {
    noteSchoolName(profile, name);
    if (isDone(profile.id, homework)) putAway(profile.id, homework);
  }

  async function send(): Promise<void> {
    const sending = await sendLink(`${t('homework-result-message', { name })}\n${link}`);
    if (sending === 'sent') onsent();
    if (sending === 'impossible') notify(t('invite-not-copied'), 'common/icon-link');
  }
</script>

{#snippet footer()}
  <Button
    icon="common/letter"
    label={t('link-send')}
    tone="sun"
    inactive={!name}
    data-send
    onrefuse={() => field?.focus()}
    onclick={send}
  />
{/snippet}

<Dialog
  title={t('homework-send')}
  icon="common/letter"
  wide
  onclose={close}
  footer={done ? footer : undefined}
>
  {#if done}
    <TextField
      label={t('homework-name')}
      note={t('homework-name-note')}
      maxlength={LONGEST_NAME}
      autocapitalize="words"
      bind:value={typed}
      bind:element={field}
    />
    {#if isRenamed}
      <div class="caution stack" data-renamed>
        <p>{t('homework-whose-stars', { name: earlier })}</p>
        <Button
          icon="common/icon-person"
          label={t('homework-another-child')}
          wide
          onclick={() => go('open', homework.envelope)}
        />
      </div>
    {/if}
    {#if name}
      <div class="card">
        <LinkCard {link} oncopied={onsent}>
          <p>{t('homework-so-far', { done, count: homework.stops.length })}</p>
          <p class="soft-note">{t('homework-send-about')}</p>
        </LinkCard>
      </div>
    {/if}
  {:else}
    <p>{t('homework-nothing-yet')}</p>
  {/if}
  <Switch
    icon="common/icon-home"
    label={t('homework-on-start-page')}
    bind:checked={
      () => HOMEWORK.get(profile.id, homework.id)?.isAway === false,
      (isShown) => putAway(profile.id, homework, !isShown)
    }
  />
</Dialog>

<style>
  /* A laptop's camera reads it only if it is large. */
  .card {
    --qr: min(100%, 44vh, 340px);
  }
</style>
