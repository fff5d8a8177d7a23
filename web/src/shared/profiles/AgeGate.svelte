<!-- @component Shows its children once she has told her age, or has gone on without telling it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { go } from '../route.svelte';
  import { t } from '../text';
  import { Button, MuteButton, Screen } from '../ui';
  import AgeQuestion from './AgeQuestion.svelte';
  import { isAgeDue, passAge } from './asking';
  import { changeProfile, profileName } from './list.svelte';
  import type { Profile } from './profile';
  import ProfileButton from './ProfileButton.svelte';

  let { profile, guide, children }: { profile: Profile; guide: string; children: Snippet } = $props();
</script>

{#if isAgeDue(profile.id)}
  <Screen title={t('age-title')} onback={() => go()} width="44em">
    {#snippet actions()}<ProfileButton /><MuteButton />{/snippet}
    <AgeQuestion
      {profile}
      {guide}
      isAlone
      name={profileName(profile)}
      onanswer={(born) => changeProfile(profile.id, { born })}
    />
    {#snippet footer()}
      <Button icon="common/icon-skip" label={t('ending-skip')} onclick={() => passAge(profile.id)} />
    {/snippet}
  </Screen>
{:else}
  {@render children()}
{/if}
