<!-- @component `#/homework`: every child's homework, the newest first, and the way in for a link that must be pasted. -->
<script lang="ts">
  import { chooseProfile, profileName, profiles } from '$shared/profiles';
  import { HOMEWORK } from '$shared/profiles/homework';
  import { go } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { Button, Panel, Screen } from '$shared/ui';
  import { HOMEWORK_LINK, openLink } from './links';
  import { daySet } from './stops';
  import { isDone, starsOf } from './work';

  const homeworkOf = (child: string) =>
    [...HOMEWORK.of(child).values()]
      .map(({ link }) => openLink(HOMEWORK_LINK, link))
      .filter((opened) => 'envelope' in opened)
      .sort((one, other) => other.at - one.at);

  function open(child: string, envelope: string): void {
    chooseProfile(child);
    go('homework', envelope);
  }
</script>

<Screen title={t('homework-title')} emblem="common/icon-school" onback={() => go('grown-ups')} width="34em">
  <Panel>
    <p>{t('homework-about')}</p>
    <Button
      icon="common/icon-copy"
      label={t('link-paste-other')}
      tone="sun"
      wide
      onclick={() => go('open')}
    />
  </Panel>
  {#each profiles().filter(({ id }) => HOMEWORK.of(id).size) as profile (profile.id)}
    <Panel title={profileName(profile)} icon="common/icon-person" tone="ice">
      {#each homeworkOf(profile.id) as homework (homework.envelope)}
        {const done = $derived(Object.keys(starsOf(profile.id, homework)).length)}
        <Button
          icon="common/icon-{isDone(profile.id, homework) ? 'check' : 'play'}"
          label="{daySet(homework)} · {t('homework-so-far', { done, count: homework.stops.length })}"
          wide
          onclick={() => open(profile.id, homework.envelope)}
        />
      {/each}
    </Panel>
  {/each}
</Screen>
