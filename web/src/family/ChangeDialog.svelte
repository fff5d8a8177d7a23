<!-- @component A child's name, face, age, helping hand and habits. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { COLOURS } from '$shared/api';
  import { changeProfile, profileName, profiles, type Profile } from '$shared/profiles';
  import AgeChoice from '$shared/profiles/AgeChoice.svelte';
  import Face from '$shared/profiles/Face.svelte';
  import { withAge } from '$shared/profiles/list.svelte';
  import { LONGEST_NAME, parseTraits, wearing } from '$shared/profiles/profile';
  import HabitsEditor from '$shared/table/HabitsEditor.svelte';
  import { t } from '$shared/text';
  import { Button, Choice, Dialog, TextField } from '$shared/ui';
  import HelpChoice from '$shared/table/HelpChoice.svelte';

  let { profile, onjoin, onclose }: { profile: Profile; onjoin: () => void; onclose: () => void } = $props();

  const before = untrack(() => parseTraits(profile));
  let traits = $state(parseTraits(before));

  function accept(): void {
    const untouched = { ...withAge(before, traits.born, profile.id), born: before.born };
    // Only what was changed here, since another device may have changed the rest meanwhile.
    const isChanged = ([key, value]: [string, unknown]) =>
      JSON.stringify(value) !== JSON.stringify(untouched[key as keyof typeof before]);
    changeProfile(profile.id, Object.fromEntries(Object.entries($state.snapshot(traits)).filter(isChanged)));
    onclose();
  }
</script>

<Dialog title={profileName(profile)} {onclose} onaccept={accept}>
  <TextField
    label={t('setup-name')}
    placeholder={profileName({ ...wearing(profile, traits.colour, profiles()), name: '' })}
    maxlength={LONGEST_NAME}
    bind:value={traits.name}
  />
  <Choice
    label={t('setup-colour')}
    tileWidth="max(5.4em, 26%)"
    options={COLOURS.map((colour) => ({ value: colour, label: t(`seat-colour-${colour}`) }))}
    bind:value={traits.colour}
  >
    {#snippet picture({ value })}
      <Face profile={wearing(profile, value, profiles())} size="calc(var(--target) * 0.8)" />
    {/snippet}
  </Choice>
  <AgeChoice born={traits.born} onchange={(born) => (traits = withAge(traits, born, profile.id))} />
  <HelpChoice bind:help={traits.help} />
  <HabitsEditor bind:habits={traits.habits} hasCards />
  {#if profiles().length > 1}<Button
      icon="common/icon-people"
      label={t('family-join')}
      onclick={onjoin}
    />{/if}
  {#snippet footer()}
    <Button icon="common/icon-check" label={t('common-done')} tone="sun" onclick={accept} />
  {/snippet}
</Dialog>
