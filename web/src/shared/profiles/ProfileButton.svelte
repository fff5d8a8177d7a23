<!-- @component Her face in a corner. A tap lets a sibling take over, or a new child begin. -->
<script lang="ts">
  import { t } from '../text';
  import { RoundButton } from '../ui';
  import Face from './Face.svelte';
  import FaceDialog from './FaceDialog.svelte';
  import { currentProfile, profileName } from './list.svelte';

  const profile = $derived(currentProfile());
  let isPicking = $state(false);
</script>

<RoundButton
  icon={profile ? undefined : 'common/icon-person'}
  label={profile ? t('profile-switch', { name: profileName(profile) }) : t('profile-title')}
  data-profile-button
  onclick={() => (isPicking = true)}
>
  {#if profile}<Face {profile} size="calc(var(--side) * 0.72)" />{/if}
</RoundButton>
{#if isPicking}<FaceDialog onclose={() => (isPicking = false)} />{/if}
