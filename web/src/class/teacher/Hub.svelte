<!-- @component `#/class`: opening a class, the lessons' plans, and her earlier classes. -->
<script lang="ts">
  import { isServed } from '$shared/api';
  import { go } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { Panel, Screen } from '$shared/ui';
  import Paths from '../lessons/Paths.svelte';
  import HerLessons from '../own/HerLessons.svelte';
  import SeveralDevices from '../../offline/SeveralDevices.svelte';
  import HerClasses from './HerClasses.svelte';
</script>

<Screen title={t('lab-teacher')} emblem="common/icon-school" onback={() => go('grown-ups')} width="50em">
  {#if isServed()}<HerClasses />{/if}
  <Panel title={t('class-lessons')} icon="common/icon-tv">
    <p class="prose">{t('class-lessons-about')}</p>
    <Paths />
  </Panel>
  <HerLessons />
  {#if !isServed()}
    <Panel title={t('class-with-devices')} icon="common/icon-phone">
      <p class="prose">{t('class-needs-program')}</p>
      <div><SeveralDevices byLink="never" /></div>
    </Panel>
  {/if}
</Screen>
