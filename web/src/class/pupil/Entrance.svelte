<!-- @component A pupil picks an animal, and may type a name. One who cannot type needs only two taps. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { problemOf } from '$shared/api';
  import { currentProfile, profileName } from '$shared/profiles';
  import { go } from '$shared/route.svelte';
  import { LONGEST_NAME } from '$shared/profiles/profile';
  import Pointer from '$shared/table/Pointer.svelte';
  import { Task } from '$shared/task.svelte';
  import { t } from '$shared/text';
  import { Bubble, Button, Choice, Dialog, Panel, Screen, TextField } from '$shared/ui';
  import type { StrangerView } from '../line.svelte';
  import { savedClass } from '$shared/saves/classes';
  import { ANIMALS, type Animal } from '../signs';
  import { join } from './join';
  import OtherClasses from './OtherClasses.svelte';

  interface Props {
    view: StrangerView;
    /** For the top right corner. */
    corner: Snippet;
    /** She has picked an animal, or typed a letter. */
    onbegin: () => void;
    onback: () => void;
    onin: (token: string, profile: string | null) => void;
    onknock: (name: string, profile: string | null) => void;
  }

  let { view, corner, onbegin, onback, onin, onknock }: Props = $props();

  const { code, door_open: isOpen } = $derived(view);

  /** The refusals after which she may be a pupil with another tablet, and what she is then asked. */
  const DOUBTS: Record<string, string | undefined> = {
    'pupil-is-away': 'error-pupil-is-away',
    'class-door-shut': 'class-shut-was-here',
  };

  const { earlier } = untrack(() => savedClass(code));
  /** Whoever is handed the device is not the child whose profile it shows. */
  const profile = earlier.length ? undefined : currentProfile();
  const offered = profile?.name ? profileName(profile) : '';

  let typed = $state(offered);
  // Thirty children who tap only the yellow button must not all be foxes.
  let animal = $state<Animal>(ANIMALS[Math.floor(Math.random() * ANIMALS.length)]);
  let doubt = $state<string>();
  const asking = new Task();

  const name = $derived(typed.trim() || t(`class-animal-${animal}`));
  const owner = $derived(profile && typed.trim() === offered ? profile.id : null);

  async function comeIn(unless_away: boolean): Promise<void> {
    await asking.attempt(async () => {
      doubt = undefined;
      try {
        onin(await join(code, { name, animal, unless_away }), owner);
      } catch (error) {
        doubt = DOUBTS[problemOf(error).code];
        if (!doubt) throw error;
      }
    });
  }

  const comeBack = () => onknock(name, owner);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void comeIn(true);
  }
</script>

<Screen title={view.name ?? t('class-title')} {onback} actions={corner} width="40em">
  <Bubble
    guide="common/turtle-joy"
    picture={isOpen ? `class/${animal}` : 'common/icon-lock'}
    id={isOpen ? 'class-pick-animal' : 'error-class-door-shut'}
  />
  <Panel>
    <form class="stack" id="entrance" onsubmit={submit} oninput={onbegin}>
      <TextField
        label={t('class-your-name')}
        placeholder={t(`class-animal-${animal}`)}
        maxlength={LONGEST_NAME}
        bind:value={typed}
      />
      <Choice
        label={t('class-column-animal')}
        hideLabel
        tileWidth="max(17%, 3.9em)"
        options={ANIMALS.map((value) => ({
          value,
          label: t(`class-animal-${value}`),
          icon: `class/${value}`,
        }))}
        bind:value={animal}
      />
      <div class="button-row">
        <Button icon="common/icon-again" label={t('class-was-here')} onclick={comeBack} />
        {#if earlier.length || view.roll.length}
          <Button icon="common/icon-school" label={t('class-another')} onclick={() => go('join')} />
        {/if}
        <OtherClasses {code} />
      </div>
    </form>
  </Panel>
  {#snippet footer()}
    <Button
      type="submit"
      form="entrance"
      icon="class/{animal}"
      label={t('class-come-in')}
      size="main"
      suggested={isOpen}
    />
  {/snippet}
</Screen>
<Pointer afterMs={12_000} />

{#if doubt}
  <Dialog title={name} icon="class/{animal}" onclose={() => (doubt = undefined)}>
    <Bubble guide="common/turtle-surprise" picture="class/{animal}" id={doubt} />
    {#snippet footer()}
      <Button
        icon="signs/no"
        label={t('class-am-new')}
        onclick={() => (isOpen ? comeIn(false) : (doubt = undefined))}
      />
      <Button icon="signs/yes" label={t('class-its-me')} onclick={comeBack} />
    {/snippet}
  </Dialog>
{/if}
