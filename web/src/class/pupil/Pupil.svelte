<!-- @component `#/class/CODE`: a pupil's device, from the door to the end of the lesson, and on to the next meeting. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Problem } from '$shared/api';
  import { addRebuses } from '$shared/rebus/rebus';
  import { errorText } from '$shared/text';
  import { notify } from '$shared/ui';
  import Following from '../Following.svelte';
  import Knocking, { keptKnock } from '../Knocking.svelte';
  import type { PupilView, View } from '../line.svelte';
  import {
    dropHolder,
    forgetTables,
    handOn,
    letGo,
    saveClass,
    savedClass,
    savedClasses,
  } from '$shared/saves/classes';
  import Attending from './Attending.svelte';
  import { arrive, giveBack } from './join';
  import OtherClasses from './OtherClasses.svelte';
  import Outside from './Outside.svelte';
  import rebuses from './rebus.ftl?raw';

  let { code }: { code: string } = $props();

  let token = $state(untrack(() => savedClass(code).pupil));
  /** While the device waits for the teacher: the name that was typed, which a reload forgets. */
  let knocking = $state.raw<{ name?: string; profile?: string | null } | undefined>(
    untrack(() => (keptKnock(code, 'pupil').read() ? {} : undefined)),
  );
  /** The token under which this page has shown a lesson, and the one that it is giving up. */
  let attended: string | null = null;
  let givenBack: string | null = null;

  addRebuses(rebuses);

  /** Another tab may have come in, or handed the device on. */
  function follow(): void {
    token = savedClass(code).pupil;
  }

  function hold(given: string, profile: string | null = null): void {
    forgetTables(code);
    saveClass(code, { pupil: given, profile, last: null });
    dropHolder(code, given);
    [token, knocking] = [given, undefined];
  }

  function drop(last: number | null = null): void {
    letGo(code, token, last);
    follow();
  }

  /** A place in which nothing was done yet goes back on the roll. Any other needs the teacher to change hands. */
  async function leave({ may_leave }: PupilView): Promise<void> {
    const held = token;
    if (!held) return;
    givenBack = held;
    const isFree =
      may_leave &&
      (await giveBack(code, held).then(
        () => true,
        () => false,
      ));
    if (token !== held) return;
    if (isFree) return drop();
    handOn(code);
    follow();
  }

  /** Last week's token ends as soon as she taps herself on another tablet, which is no news. */
  function onrefused(why: Problem): void {
    if (token === attended) notify(errorText(why), 'common/icon-school');
    drop();
  }

  function onview(view: View): void {
    if (view.type === 'pupil') attended = token;
    else if (view.type === 'stranger' && token) drop(token === givenBack ? null : view.was);
    else if (savedClasses()[0]?.code !== code) saveClass(code, {});
  }

  onMount(() => {
    if (!token && savedClass(code).claim) arrive(code).then(hold, () => {});
  });
</script>

<svelte:window onstorage={follow} />

{#key token}
  <Following {code} {token} {onrefused} {onview}>
    {#snippet children(view, line)}
      {#if view.type === 'pupil' && token}
        <Attending {view} {line} {token} onleave={() => leave(view)} />
        {#if view.step.kind === 'end'}<OtherClasses {code} hasButtons={false} />{/if}
      {:else if knocking}
        <Knocking
          {code}
          wish="pupil"
          name={knocking.name}
          onin={(given) => hold(given, knocking?.profile)}
          onback={() => (knocking = undefined)}
        />
      {:else if view.type === 'stranger' && !token}
        {#key view.met_at}
          <Outside {view} {line} onin={hold} onknock={(name, profile) => (knocking = { name, profile })} />
        {/key}
      {/if}
    {/snippet}
  </Following>
{/key}
