<!-- @component A device that is nobody's yet. It waits for a meeting, and then shows the roll or the entrance. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { isRefusal } from '$shared/api';
  import { currentProfile } from '$shared/profiles';
  import { isSameName } from '$shared/profiles/profile';
  import { go } from '$shared/route.svelte';
  import { savedClass } from '$shared/saves/classes';
  import { Task } from '$shared/task.svelte';
  import { t } from '$shared/text';
  import { Bubble, Button, Screen, Sprite } from '$shared/ui';
  import type { ClassLine, StrangerView } from '../line.svelte';
  import type { Sign } from '../signs';
  import Earlier from './Earlier.svelte';
  import Entrance from './Entrance.svelte';
  import { arrive } from './join';
  import OtherClasses from './OtherClasses.svelte';
  import Roll from './Roll.svelte';

  interface Props {
    view: StrangerView;
    line: ClassLine;
    onin: (token: string, profile: string | null) => void;
    onknock: (name: string | undefined, profile: string | null) => void;
  }

  let { view, line, onin, onknock }: Props = $props();

  const { code, last, profile } = untrack(() => savedClass(view.code));
  const asking = new Task();

  /** She is not on the roll, or has begun at the entrance before there was one. */
  let isNew = $state(false);

  /** Her catches go to the same aquarium as last time, or else to this device's child if that is she. */
  function profileOf({ id, name }: Sign): string | null {
    if (id === last && profile) return profile;
    const child = currentProfile();
    return name && child?.name && isSameName(child.name, name) ? child.id : null;
  }

  async function pick(sign: Sign): Promise<void> {
    await asking.attempt(async () => {
      try {
        onin(await arrive(code, sign.id), profileOf(sign));
      } catch (error) {
        if (!isRefusal(error, 'meeting-is-over')) throw error;
      }
    });
  }

  /** One who typed her name instead of finding it needs no teacher, while she is on the roll. */
  function comeBack(name: string, owner: string | null): void {
    const listed = view.roll.find((sign) => sign.name && isSameName(sign.name, name));
    if (listed) void pick(listed);
    else onknock(name, owner);
  }
</script>

{#snippet corner()}<Earlier {code} {line} onknock={comeBack} />{/snippet}

{#if view.phase === 'end'}
  <Screen title={t('class-title')} onback={() => go()} width="34em">
    <div class="centred-row">
      <span class="disc cream-card"><Sprite name="common/icon-school" size="min(30vmin, 12em)" /></span>
    </div>
    <div data-says="roll-wait">
      <Bubble guide="common/turtle" picture="common/icon-clock" id="roll-wait" />
    </div>
    {#snippet footer()}
      <Button icon="common/icon-qr" label={t('class-another')} onclick={() => go('join')} />
      <OtherClasses {code} />
    {/snippet}
  </Screen>
{:else if view.roll.length && !isNew}
  <Roll
    {view}
    {last}
    {corner}
    onpick={pick}
    onknock={(sign) => onknock(sign.name ?? undefined, profileOf(sign))}
    onunlisted={() => (isNew = true)}
  />
{:else}
  <Entrance
    {view}
    {corner}
    {onin}
    onknock={comeBack}
    onbegin={() => (isNew = true)}
    onback={() => (view.roll.length ? (isNew = false) : go())}
  />
{/if}

<style>
  .disc {
    padding: 6vmin;
    border-radius: 50%;
  }
</style>
