<!-- @component A hosted family's link. It asks first, since this device's own children will join that family. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { exchangeWith, keeper } from '$shared/facts/keeper.svelte';
  import { sheetsIn } from '$shared/facts/sync';
  import { profileName, profiles } from '$shared/profiles';
  import Face from '$shared/profiles/Face.svelte';
  import { go, goInstead } from '$shared/route.svelte';
  import { Task } from '$shared/task.svelte';
  import { t } from '$shared/text';
  import { Awaited, Button, fitted, notify, Panel, Screen } from '$shared/ui';
  import { arrivalsIn } from './bringing';
  import type { FamilyLink } from './link';

  const props: { link: FamilyLink; envelope: string } = $props();
  const {
    link: { secret, table },
    envelope,
  } = untrack(() => ({ ...props }));

  /** A browser lets a page ask only its own address. */
  const isNear = new URL(table).origin === location.origin;
  const arriving =
    isNear && exchangeWith(secret, table)({ sheets: {}, marks: {} }).then(sheetsIn).then(arrivalsIn);
  const joining = new Task();

  async function accept(): Promise<void> {
    await keeper.follow(secret, table);
    notify(t('family-brought'), 'common/icon-check');
    goInstead();
  }
</script>

{#if arriving}
  <Awaited answer={arriving}>
    {#snippet children(arrivals)}
      {const called = (wanted: string) =>
        arrivals.filter(({ standing }) => standing === wanted).map(({ profile }) => profileName(profile))}
      {const own = profiles().filter(
        ({ id }) => !arrivals.some(({ profile, here }) => (here ?? profile).id === id),
      )}
      <Screen title={t('open-family')} onback={() => go()} width="30em">
        <Panel>
          {#each arrivals.filter(({ standing }) => standing === 'new' || standing === 'known') as { profile } (profile.id)}
            <div class="picture-list" data-brought>
              <Face {profile} size="3em" />
              <h2 class="stack"><bdi {@attach fitted}>{profileName(profile)}</bdi></h2>
            </div>
          {/each}
          <p class="small-print">{t('open-family-about')}</p>
          {#if own.length > 0}<p class="caution">
              {t('open-family-own', { names: own.map(profileName) })}
            </p>{/if}
          {#if called('doomed').length > 0}<p class="caution">
              {t('open-family-doomed', { names: called('doomed') })}
            </p>{/if}
          <Button
            icon="common/icon-check"
            label={t('family-bring')}
            tone="sun"
            size="main"
            wide
            onclick={() => joining.run(accept)}
          />
        </Panel>
      </Screen>
    {/snippet}
  </Awaited>
{:else}
  <Screen title={t('open-family')} onback={() => go()} width="30em">
    <Panel>
      <p>{t('open-family-far', { address: new URL(table).host })}</p>
      <Button
        icon="common/icon-link"
        label={t('open-family-go')}
        tone="sun"
        wide
        onclick={() => location.assign(`${table}/#/open/${envelope}`)}
      />
    </Panel>
  </Screen>
{/if}
