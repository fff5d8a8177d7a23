<!-- @component Who has handed one homework in, with her stars at each stop, and who has yet to. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { Button, Dialog, RoundButton, scrollable, Sprite } from '$shared/ui';
  import StopStars from '../../../homework/StopStars.svelte';
  import type { Stops } from '../../../homework/stops';
  import { titleOf } from '../../../voyage/words';
  import { calledOf, type Sign } from '../../signs';
  import type { Report } from './homeworks.svelte';

  interface Props {
    report: Report;
    pupils: Sign[];
    stops: Stops;
    ontakeback: (sender: string) => void;
  }

  let { report, pupils, stops, ontakeback }: Props = $props();

  let doubted = $state.raw<{ name: string; sender: string }>();

  const rowOf = ({ id }: Sign) => report.rows.find(({ pupil }) => pupil === id);
  const awaited = $derived(pupils.filter((pupil) => !rowOf(pupil)));

  function takeBack(): void {
    ontakeback(doubted!.sender);
    doubted = undefined;
  }
</script>

{#if report.rows.length}
  <div {@attach scrollable}>
    <table>
      <thead>
        <tr>
          <td></td>
          <th scope="col">{t('setup-name')}</th>
          {#each report.stops as name (name)}
            {const stop = $derived(stops.get(name)!)}
            <th scope="col" title={titleOf(stop)}>
              <Sprite name={stop.picture} size="2em" label={titleOf(stop)} />
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each pupils.filter(rowOf) as pupil (pupil.id)}
          {const { stars, sender } = $derived(rowOf(pupil)!)}
          {const name = $derived(calledOf(pupil))}
          <tr data-pupil={pupil.id}>
            <td class="undo">
              <RoundButton
                icon="common/icon-undo"
                label="{t('homework-wrong-pupil')}: {name}"
                onclick={() => (doubted = { name, sender })}
              />
            </td>
            <th scope="row"><bdi>{name}</bdi></th>
            {#each stars as count, at (at)}
              <td>
                {#if count === null}
                  <span role="img" aria-label={t('homework-not-done')}>–</span>
                {:else}
                  <StopStars {count} most={report.most[at]} />
                {/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{/if}
{#if awaited.length}
  <p class="prose">{t('homework-awaited', { names: awaited.map(calledOf) })}</p>
{/if}

{#if doubted}
  <Dialog title={doubted.name} icon="common/icon-undo" onclose={() => (doubted = undefined)}>
    <p class="prose">{t('homework-wrong-pupil-about')}</p>
    {#snippet footer()}
      <Button
        icon="common/icon-back"
        label={t('class-keep')}
        tone="sun"
        onclick={() => (doubted = undefined)}
      />
      <Button icon="common/icon-undo" label={t('homework-wrong-pupil')} onclick={takeBack} />
    {/snippet}
  </Dialog>
{/if}

<style>
  div {
    overflow-x: auto;
  }

  table {
    --star: 1.2em;
    --target: var(--target-min);
    width: 100%;
    border-collapse: collapse;
  }

  th,
  td {
    padding: 3px 0.35em;
    border-bottom: 1px solid var(--cream-shade);
    text-align: start;
  }

  .undo {
    width: 0;
    padding-inline-start: 0;
  }
</style>
