<script lang="ts">
  import { profileName, type Profile } from '$shared/profiles';
  import Face from '$shared/profiles/Face.svelte';
  import { go } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { Button, fitted, Panel, RoundButton } from '$shared/ui';
  import ChangeDialog from './ChangeDialog.svelte';
  import DeleteDialog from './DeleteDialog.svelte';
  import JoinDialog from './JoinDialog.svelte';
  import { saveFamily } from './saving';

  let { profile }: { profile: Profile } = $props();

  const id = $props.id();
  const name = $derived(profileName(profile));
  const helps = $derived([
    ...(profile.habits.little ? [t('habit-little')] : []),
    ...(profile.help ? [t('help-has', { level: profile.help })] : []),
  ]);
  let open = $state<'change' | 'join' | 'delete'>();
</script>

<li class="stack" data-child={profile.id}>
  <Panel role="group" aria-labelledby={id}>
    <div class="who picture-list">
      <Face {profile} size="3.6em" />
      <div>
        <h2 class="stack" {id}><bdi {@attach fitted}>{name}</bdi></h2>
        {#if helps.length > 0}<p class="soft-note">{helps.join(' · ')}</p>{/if}
      </div>
      <RoundButton
        icon="common/icon-bin"
        label={t('family-delete', { name })}
        onclick={() => (open = 'delete')}
      />
    </div>
    <div class="button-row">
      <Button icon="common/icon-brush" label={t('setup-change')} onclick={() => (open = 'change')} />
      <Button icon="common/icon-save" label={t('pause-save')} onclick={() => saveFamily(profile)} />
      <Button
        icon="common/voyage"
        label={t('family-learned')}
        tone="sea"
        onclick={() => go('voyage', 'grown-ups', profile.id)}
      />
    </div>
  </Panel>
  {#if open === 'change'}
    <ChangeDialog {profile} onjoin={() => (open = 'join')} onclose={() => (open = undefined)} />
  {:else if open === 'join'}
    <JoinDialog {profile} onclose={() => (open = undefined)} />
  {:else if open === 'delete'}
    <DeleteDialog {profile} onclose={() => (open = undefined)} />
  {/if}
</li>

<style>
  .who,
  .button-row {
    --target: calc(52 * var(--px));
  }

  .who {
    flex: 1;
    grid-template-columns: auto minmax(0, 1fr) auto;
  }

  h2 {
    font-size: var(--text-large);
  }

  .button-row {
    font-size: var(--text-small);
  }

  .button-row > :global(button.pressable) {
    flex: 1 1 auto;
    padding-inline: var(--gap);
  }
</style>
