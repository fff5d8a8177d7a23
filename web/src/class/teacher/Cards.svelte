<!-- @component `#/class/CODE/cards`: a card for each pupil, from which she learns her animal and badge. -->
<script lang="ts">
  import { go } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import Emblem from '../Emblem.svelte';
  import type { TeacherView } from '../line.svelte';
  import Paper from '../Paper.svelte';
  import Name from '../results/Name.svelte';
  import { classTitle } from '../signs';

  let { view }: { view: TeacherView } = $props();
</script>

<Paper title="{t('roster-cards')} · {classTitle(view)}" onback={() => go('class', view.code, 'teacher')}>
  <div class="about">
    <h1>{t('roster-cards')}</h1>
    <p class="prose">{t('roster-cards-about')}</p>
  </div>
  <ul>
    {#each view.pupils as sign (sign.id)}
      <li class="centred-column" data-card={sign.id}>
        <Emblem {sign} size="8em" />
        <strong><Name {sign} /></strong>
        <small><bdi>{classTitle(view)}</bdi></small>
      </li>
    {/each}
  </ul>
</Paper>

<style>
  .about {
    margin-bottom: 1em;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(11em, 1fr));
  }

  li {
    gap: 0.3em;
    padding: 1em 0.6em;
    border: 1px dashed var(--ink-soft);
    text-align: center;
    overflow-wrap: break-word;
    break-inside: avoid;
  }

  strong {
    max-width: 100%;
    font-size: 1.5em;
  }

  @media print {
    .about {
      display: none;
    }

    ul {
      grid-template-columns: repeat(3, 1fr);
    }
  }
</style>
