<!-- @component `#/class`: opening a class, the lessons' plans, and her earlier classes. -->
<script lang="ts">
  import { isServed } from '$shared/api';
  import { go } from '$shared/route.svelte';
  import { language, t } from '$shared/text';
  import { Button, Panel, RoundButton, Screen, Sprite } from '$shared/ui';
  import { lessonOptions } from '../lessons/lessons';
  import SeveralDevices from '../../offline/SeveralDevices.svelte';
  import { dashed } from '../signs';
  import DeleteDialog from './DeleteDialog.svelte';
  import { herClasses, openClass, type Listed } from '../opening';

  let classes = $state.raw<Listed[]>([]);
  let deleting = $state<string>();

  const list = async () => (classes = await herClasses());
  const when = (at: Date) => at.toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' });

  if (isServed()) void list();
</script>

{#snippet withDevices()}
  <Panel title={t('class-with-devices')} icon="common/icon-phone">
    <p class="prose">{t(isServed() ? 'class-with-devices-about' : 'class-needs-program')}</p>
    {#if isServed()}
      <Button
        icon="common/icon-qr"
        label={t('class-open')}
        tone="sun"
        size="main"
        wide
        onclick={() => openClass()}
      />
    {:else}
      <div><SeveralDevices byLink="never" /></div>
    {/if}
  </Panel>
{/snippet}

<Screen title={t('lab-teacher')} emblem="common/icon-school" onback={() => go('grown-ups')} width="50em">
  {#if isServed()}{@render withDevices()}{/if}
  <Panel title={t('class-lessons')} icon="common/icon-tv">
    <p class="prose">{t('class-lessons-about')}</p>
    <ul class="lessons">
      {#each lessonOptions() as { value, label, note, icon } (value)}
        <li>
          <a class="white-card with-picture" href="#/lab/teacher/{value}">
            <Sprite name={icon} size="var(--target)" />
            <span><strong>{note}</strong><small>{label}</small></span>
          </a>
        </li>
      {/each}
    </ul>
  </Panel>
  {#if !isServed()}{@render withDevices()}{/if}
  {#if classes.length}
    <Panel title={t('class-yours')} icon="common/icon-people" tone="ice">
      <ul class="classes">
        {#each classes as { code, at } (code)}
          <li>
            <Button wide label="{dashed(code)} · {when(at)}" onclick={() => go('class', code, 'teacher')} />
            <RoundButton
              icon="common/icon-bin"
              label="{t('class-delete')}: {dashed(code)}"
              onclick={() => (deleting = code)}
            />
          </li>
        {/each}
      </ul>
    </Panel>
  {/if}
</Screen>

{#if deleting}<DeleteDialog code={deleting} onclose={() => (deleting = undefined)} ondeleted={list} />{/if}

<style>
  ul {
    display: grid;
    gap: var(--gap-small);
  }

  .lessons {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13em), 1fr));
  }

  a {
    gap: var(--gap-small);
    height: 100%;
    padding: var(--gap-small);
    color: inherit;
    text-decoration: none;
  }

  small {
    display: block;
    color: var(--ink-soft);
  }

  .classes li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--gap-small);
  }
</style>
