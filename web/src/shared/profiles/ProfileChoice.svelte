<!-- @component One of these children, by her face, or with `null` somebody new. -->
<script lang="ts">
  import { t } from '../text';
  import { Choice, Sprite } from '../ui';
  import Face from './Face.svelte';
  import { profileName } from './list.svelte';
  import type { Profile } from './profile';

  interface Props {
    label: string;
    among: readonly Profile[];
    value: string | null | undefined;
    onchange: (profile: Profile | undefined) => void;
    offersNew?: boolean;
  }

  let { label, among, value, onchange, offersNew = true }: Props = $props();

  const SIZE = 'calc(var(--target) * 0.8)';
  const find = (id: Props['value']) => among.find((profile) => profile.id === id);
</script>

<Choice
  {label}
  options={[
    ...among.map((profile) => ({ value: profile.id, label: profileName(profile) })),
    ...(offersNew ? [{ value: null, label: t('profile-new') }] : []),
  ]}
  bind:value={() => value, (id) => onchange(find(id))}
>
  {#snippet picture({ value: id })}
    {const profile = $derived(find(id))}
    {#if profile}<Face {profile} size={SIZE} />{:else}<Sprite name="common/icon-plus" size={SIZE} />{/if}
  {/snippet}
</Choice>
