<!--
@component `#/open/result.…`. Where this browser teaches its class, it goes straight there. Anywhere else, such as
the family's site, it is shown, with the ways to the teacher's own page.
-->
<script lang="ts">
  import { copyText } from '$shared/copy';
  import { go } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { Awaited, Button, notify, Panel, Screen, Sprite, Trouble } from '$shared/ui';
  import { isHerComputer, openLink, RESULT_LINK, type Opened, type Result } from '../../../homework/links';
  import StopStars from '../../../homework/StopStars.svelte';
  import { homeworkStops } from '../../../homework/stops';
  import { linkWith } from '../../../party/address';
  import { ownPage } from '../../../party/visitor';
  import { titleOf } from '../../../voyage/words';
  import { carryTo, classesWith } from './finding';
  import WhichClass from './WhichClass.svelte';

  let { path }: { path: readonly string[] } = $props();

  const given = $derived(path[0] ?? '');
  const result = $derived(openLink(RESULT_LINK, given));
  const loading = homeworkStops();

  /** Gives the classes that have its homework. */
  async function deliver({ id, envelope }: Opened<Result>): Promise<string[]> {
    const codes = await classesWith([id]);
    if (codes.length === 1) carryTo(codes[0], [envelope]);
    return codes;
  }

  async function copy(envelope: string): Promise<void> {
    notify(
      t((await copyText(linkWith(envelope))) ? 'invite-copied' : 'invite-not-copied'),
      'common/icon-link',
    );
  }
</script>

{#if 'code' in result}
  <Trouble problem={result} />
{:else}
  <Awaited answer={deliver(result)}>
    {#snippet children(codes)}
      {#if codes.length !== 1}
        {const { desk, envelope, name, stars } = $derived(result)}
        {const isElsewhere = $derived(isHerComputer(desk) && desk !== ownPage())}
        <Screen title={t('homework-title')} emblem="common/icon-school" onback={() => go()} width="32em">
          <Panel title={name} icon="common/letter" data-result>
            {#await loading then stops}
              <ul class="stack">
                {#each result.stops.flatMap((each) => stops.get(each) ?? []) as stop (stop.name)}
                  <li class="with-picture">
                    <Sprite name={stop.picture} size="2.2em" />
                    <span class="rest-of-row">{titleOf(stop)}</span>
                    {#if stop.name in stars}
                      <StopStars count={stars[stop.name]} most={stop.stars} />
                    {:else}
                      <span class="soft-note">{t('homework-not-done')}</span>
                    {/if}
                  </li>
                {/each}
              </ul>
            {:catch}<!-- The way to her page needs no engine. -->{/await}
          </Panel>
          <Panel tone="ice">
            {#if codes.length}
              <WhichClass {codes} envelopes={[envelope]} />
            {:else}
              <p>{t(isElsewhere ? 'homework-to-desk-about' : 'homework-no-class')}</p>
              {#if isElsewhere}
                <Button
                  icon="common/icon-computer"
                  label={t('homework-to-desk', { address: new URL(desk!).host })}
                  tone="sun"
                  wide
                  data-to-desk
                  onclick={() => location.assign(`${desk}#/open/${envelope}`)}
                />
              {/if}
              <Button icon="common/icon-copy" label={t('invite-copy')} wide onclick={() => copy(envelope)} />
            {/if}
          </Panel>
        </Screen>
      {/if}
    {/snippet}
  </Awaited>
{/if}

<style>
  ul {
    --star: 1.5em;
  }
</style>
