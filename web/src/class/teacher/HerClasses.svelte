<!-- @component The top of the hub: her classes, if she has any, and opening one. -->
<script lang="ts">
  import { LONGEST_NAME } from '$shared/profiles/profile';
  import { go } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { Button, Panel, RoundButton, TextField } from '$shared/ui';
  import { herClasses, openClass, unaskedClasses, type Listed } from '../opening';
  import { classTitle } from '../signs';
  import ClassButton from '../ClassButton.svelte';
  import DeleteDialog from './DeleteDialog.svelte';

  let classes = $state.raw(unaskedClasses());
  let deleting = $state.raw<Listed>();
  let name = $state('');

  const list = async () => (classes = await herClasses());
  const isFirst = $derived(!classes.length);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void openClass(undefined, name);
  }

  void list();
</script>

{#if !isFirst}
  <Panel title={t('class-yours')} icon="common/icon-people" tone="ice">
    <ul class="side-by-side">
      {#each classes as listed (listed.code)}
        <li class="with-icon">
          <ClassButton {listed} onclick={() => go('class', listed.code, 'teacher')} />
          <RoundButton
            icon="common/icon-bin"
            label="{t('class-delete')}: {classTitle(listed)}"
            onclick={() => (deleting = listed)}
          />
        </li>
      {/each}
    </ul>
  </Panel>
{/if}
<Panel title={t(isFirst ? 'class-with-devices' : 'meeting-another-class')} icon="common/icon-phone">
  {#if isFirst}<p class="prose">{t('class-with-devices-about')}</p>{/if}
  <form class="side-by-side" onsubmit={submit}>
    <TextField
      label={t('meeting-class-name')}
      placeholder={t('meeting-name-example')}
      maxlength={LONGEST_NAME}
      bind:value={name}
    />
    <Button type="submit" icon="common/icon-qr" label={t('class-open')} tone={isFirst ? 'sun' : 'sea'} wide />
  </form>
</Panel>

{#if deleting}<DeleteDialog of={deleting} onclose={() => (deleting = undefined)} ondeleted={list} />{/if}

<style>
  ul {
    --column: 24em;
    gap: var(--gap);
  }

  li {
    gap: var(--gap-small);
  }

  form {
    --column: 15em;
    align-items: end;
    gap: var(--gap);
  }
</style>
