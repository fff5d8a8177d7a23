<!-- @component `#/class`: opening a class, the lessons' plans, and her earlier classes. -->
<script lang="ts">
  import { isServed } from '$shared/api';
  import { go } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { Panel, Screen, Sprite } from '$shared/ui';
  import { lessonOptions } from '../lessons/lessons';
  import SeveralDevices from '../../offline/SeveralDevices.svelte';
  import HerClasses from './HerClasses.svelte';
</script>

<Screen title={t('lab-teacher')} emblem="common/icon-school" onback={() => go('grown-ups')} width="50em">
  {#if isServed()}<HerClasses />{/if}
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
  {#if !isServed()}
    <Panel title={t('class-with-devices')} icon="common/icon-phone">
      <p class="prose">{t('class-needs-program')}</p>
      <div><SeveralDevices byLink="never" /></div>
    </Panel>
  {/if}
</Screen>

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
</style>
