<!-- @component Who takes a seat: a child of the family, a new one, or a guest. -->
<script lang="ts">
  import { t } from '../text';
  import { TextField } from '../ui';
  import { LONGEST_NAME, meantBy, type Newcomer, type Profile } from './profile';
  import ProfileChoice from './ProfileChoice.svelte';

  interface Props {
    /** Those who have no other seat. */
    among: readonly Profile[];
    /** What has been tapped, if anything. */
    picked: Profile | Newcomer | undefined;
    /** What somebody new is, unless she says. */
    usual: Newcomer;
    name: string;
    nickname: string;
    onpick: (choice: Profile | Newcomer) => void;
  }

  let { among, picked, usual, name = $bindable(), nickname, onpick }: Props = $props();

  const meant = $derived(meantBy(among, picked, name) ?? usual);
  const note = $derived.by(() => {
    if (typeof meant === 'object') return undefined;
    if (typeof picked === 'object') return t('profile-another', { name: picked.name });
    return t(`profile-about-${meant}`);
  });
</script>

<ProfileChoice
  label={t('profile-which')}
  {among}
  newcomers={['child', 'guest']}
  value={typeof meant === 'object' ? meant.id : meant}
  onchange={onpick}
/>
<TextField label={t('setup-name')} placeholder={nickname} maxlength={LONGEST_NAME} {note} bind:value={name} />
