<!-- @component One homework's link, to send or show. No result is on this screen, so parents may see it. -->
<script lang="ts">
  import { go } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { Button, notify, Panel, Screen } from '$shared/ui';
  import { isTappable, linkHome } from '../../../homework/links';
  import { daySet, type Stops } from '../../../homework/stops';
  import { ownAddress } from '../../../party/address';
  import LinkCard from '../../../party/LinkCard.svelte';
  import { sendLink } from '../../../party/sending';
  import SiteField from '../../../party/SiteField.svelte';
  import type { TeacherView } from '../../line.svelte';
  import { herClasses, type Listed } from '../../opening';
  import { forClass, type Report } from './homeworks.svelte';
  import StopList from './StopList.svelte';

  let { view, report, stops }: { view: TeacherView; report: Report; stops: Stops } = $props();

  let namings = $state(0);
  let classes = $state.raw<Listed[]>([]);

  const { code, name } = $derived(view);
  const others = $derived(classes.filter((each) => each.code !== code));
  const link = $derived((void namings, linkHome(report.envelope)));
  const letter = $derived(t(isTappable(link) ? 'homework-letter' : 'homework-letter-paste'));

  async function send(): Promise<void> {
    if ((await sendLink(`${forClass(name, letter)}\n${link}`)) === 'impossible')
      notify(t('invite-not-copied'), 'common/icon-link');
  }

  void herClasses().then((found) => (classes = found));
</script>

<Screen title={t('homework-title')} onback={() => go('class', code, 'homework')} width="50em" fromTop>
  {#if !ownAddress()}
    <Panel tone="ice">
      <SiteField onchange={() => namings++} />
      {#if !isTappable(link)}<p class="caution prose" data-no-site>{t('homework-no-site')}</p>{/if}
    </Panel>
  {/if}
  <Panel title={forClass(name, daySet(report))} icon="common/icon-school">
    {#if others.length}<p class="prose">{t('homework-one-class')}</p>{/if}
    <StopList names={report.stops} {stops} />
    <div class="card"><LinkCard {link}><p class="prose">{letter}</p></LinkCard></div>
  </Panel>
  {#if others.length}
    <div class="centred-row">
      {#each others.filter((each) => each.name) as other (other.code)}
        <Button
          icon="common/icon-plus"
          label={t('homework-same-for', { name: other.name })}
          onclick={() => go('class', other.code, 'homework', 'new', ...report.stops)}
        />
      {/each}
    </div>
  {/if}
  {#snippet footer()}
    <Button
      icon="common/icon-print"
      label={t('class-print')}
      onclick={() => go('class', code, 'homework', report.id, 'print')}
    />
    <Button icon="common/letter" label={t('homework-to-parents')} tone="sun" data-send onclick={send} />
  {/snippet}
</Screen>

<style>
  .card {
    --qr: min(100%, 48vh, 420px);
  }
</style>
