<!-- @component One of these children, by her face, or somebody new. -->
<script lang="ts">
  import { t } from '../text';
  import { Choice, Sprite } from '../ui';
  import Face from './Face.svelte';
  import { profileName } from './list.svelte';
  import type { Newcomer, Profile } from './profile';

  interface Props {
    label: string;
    among: readonly Profile[];
    /** A child's id, or a kind of newcomer. */
    value: string | undefined;
    onchange: (choice: Profile | Newcomer) => void;
    newcomers?: Newcomer[];
  }

  let { label, among, value, onchange, newcomers = [] }: Props = $props();

  const SIZE = 'calc(var(--target) * 0.8)';
  const ICONS: Record<string, string> = { child: 'common/icon-plus', guest: 'common/icon-chair' };
  const find = (id: Props['value']) => among.find((profile) => profile.id === id);
</script>

<Choice
  {label}
  options={[
    ...among.map((profile) => ({ value: profile.id, label: profileName(profile) })),
    ...newcomers.map((value) => ({ value, label: t(`profile-newcomer-${value}`) })),
  ]}
  bind:value={() => value, (id) => onchange(find(id) ?? (id as Newcomer))}
>
  {#snippet picture({ value: id })}
    {const profile = $derived(find(id))}
    {#if profile}<Face {profile} size={SIZE} />{:else}<Sprite name={ICONS[id!]} size={SIZE} />{/if}
  {/snippet}
</Choice>
