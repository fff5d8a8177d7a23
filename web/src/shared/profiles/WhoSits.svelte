<!-- @component Who takes a seat: a child of this device, or somebody new. -->
<script lang="ts">
  import { t } from '../text';
  import { TextField } from '../ui';
  import { LONGEST_NAME, meantBy, type Profile } from './profile';
  import ProfileChoice from './ProfileChoice.svelte';

  interface Props {
    /** Those who have no other seat. */
    among: readonly Profile[];
    picked: Profile | undefined;
    name: string;
    nickname: string;
    onpick: (profile: Profile | undefined) => void;
  }

  let { among, picked, name = $bindable(), nickname, onpick }: Props = $props();

  const meant = $derived(meantBy(among, picked, name));
</script>

{#if among.length > 0}
  <ProfileChoice label={t('profile-which')} {among} value={meant?.id ?? null} onchange={onpick} />
{/if}
<TextField
  label={t('setup-name')}
  placeholder={nickname}
  maxlength={LONGEST_NAME}
  note={picked && !meant ? t('profile-another', { name: picked.name }) : undefined}
  bind:value={name}
/>
