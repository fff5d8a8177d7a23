<!-- @component A page of slips with one homework's QR code, to cut apart and send home. -->
<script lang="ts">
  import { go } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { isTappable, linkHome } from '../../../homework/links';
  import { daySet, type Stops } from '../../../homework/stops';
  import QrCode from '../../../party/QrCode.svelte';
  import type { TeacherView } from '../../line.svelte';
  import Paper from '../../Paper.svelte';
  import { forClass, type Report } from './homeworks.svelte';
  import StopList from './StopList.svelte';

  let { view, report, stops }: { view: TeacherView; report: Report; stops: Stops } = $props();

  const ON_A_PAGE = 4;

  const link = $derived(linkHome(report.envelope));
  const title = $derived(forClass(view.name, `${t('homework-title')} · ${daySet(report)}`));
</script>

<Paper {title} onback={() => go('class', view.code, 'homework', report.id)}>
  <h1 class="visually-hidden">{title}</h1>
  {#each { length: ON_A_PAGE }}
    <section>
      <QrCode text={link} />
      <div class="stack">
        <h2>{title}</h2>
        <StopList names={report.stops} {stops} />
        <p class="prose">{t(isTappable(link) ? 'homework-letter' : 'homework-letter-paste')}</p>
      </div>
    </section>
  {/each}
</Paper>

<style>
  section {
    --qr: 44mm;
    --gap: 0.5em;
    --text-small: 1em;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 1em;
    padding: 5mm 0;
    border-bottom: 1px dashed var(--ink-soft);
    break-inside: avoid;
  }

  div {
    flex: 1 1 14em;
  }

  h2 {
    font-size: 1.3em;
  }
</style>
