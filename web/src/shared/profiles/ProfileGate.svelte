<!-- @component Shows its children once a child has picked her face, and draws them anew for another child. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { go } from '../route.svelte';
  import { t } from '../text';
  import { MuteButton, Screen } from '../ui';
  import FacePicker from './FacePicker.svelte';
  import { currentProfile } from './list.svelte';
  import type { Profile } from './profile';

  let { children }: { children: Snippet<[Profile]> } = $props();

  const chosen = $derived(currentProfile());
</script>

<!-- Unlike a key block, this leaves a screen that is closing with its own child, so it saves nothing as the next. -->
{#each chosen ? [chosen] : [] as profile (profile.id)}
  {@render children(profile)}
{:else}
  <Screen title={t('profile-title')} onback={() => go()} width="34em">
    {#snippet actions()}<MuteButton />{/snippet}
    <FacePicker />
  </Screen>
{/each}
