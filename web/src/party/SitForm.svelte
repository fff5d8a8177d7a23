<!-- @component A guest says who she is and sits down. A child who cannot type needs only the button. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { COLOURS, type Colour } from '$shared/api';
  import { keeper } from '$shared/facts/keeper.svelte';
  import type { LiveSitting } from '$shared/live/sitting.svelte';
  import {
    addProfile,
    changeProfile,
    chooseProfile,
    currentProfile,
    findProfile,
    profileName,
    profiles,
    type Profile,
  } from '$shared/profiles';
  import Face from '$shared/profiles/Face.svelte';
  import { newProfileId } from '$shared/profiles/identity';
  import { meantBy, parseTraits, setApart, type Newcomer } from '$shared/profiles/profile';
  import WhoSits from '$shared/profiles/WhoSits.svelte';
  import { Task } from '$shared/task.svelte';
  import { t } from '$shared/text';
  import { Button, Choice } from '$shared/ui';
  import { childrenWithNoSeat, sitDown } from './seating';
  import { visitor } from './visitor';

  let { sitting, isAgain, onseated }: { sitting: LiveSitting; isAgain?: boolean; onseated?: () => void } =
    $props();

  const came = visitor.read();
  const among = $derived([
    ...(came && !findProfile(came.id) && sitting.seats.tokens.size === 0 ? [came] : []),
    ...childrenWithNoSeat(sitting),
  ]);
  const first = untrack(() => {
    const id = came ? (findProfile(came.id) ?? came).id : currentProfile()?.id;
    return among.find((child) => child.id === id);
  });
  /** At a hosted table, a device with no children is her own, and Ulov is new to her. */
  const usual = $derived<Newcomer>(keeper.isVisiting || profiles().length > 0 || came ? 'guest' : 'child');
  const newId = newProfileId();
  let picked = $state.raw<Profile | Newcomer | undefined>(first);
  let name = $state(first?.name ?? '');
  let wished = $state<Colour>();
  const asking = new Task();

  const { players, origin, events } = $derived(sitting.snapshot);
  const choice = $derived(meantBy(among, picked, name) ?? usual);
  const meant = $derived(typeof choice === 'object' ? choice : undefined);
  const free = $derived(
    COLOURS.filter((each) => !players.some((one) => one.colour === each && one.name !== null)),
  );
  const seatColour = $derived(players.find((player) => player.name === null)?.colour ?? 'red');
  const colour = $derived(meant?.colour ?? free.find((each) => each === wished) ?? seatColour);
  /** A seat in a game that has begun keeps its colour. */
  const mayChoose = $derived(!meant && origin === 'new' && events.length === 0 && free.length > 1);

  function pick(tapped: Profile | Newcomer): void {
    if (typeof tapped === 'object') name = tapped.name;
    else if (meant) name = '';
    picked = tapped;
  }

  async function sit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const traits = parseTraits({ colour, ...meant, name: meant?.name || name });
    const [isNewChild, isFirstHere] = [choice === 'child', sitting.seats.tokens.size === 0];
    const sitter = { id: newId, ...meant, ...traits };
    const seated = isNewChild ? setApart(sitter, profiles()) : sitter;
    if (!(await asking.attempt(() => sitDown(sitting, seated)))) return;
    if (isNewChild) addProfile(traits, newId);
    changeProfile(sitter.id, { name: traits.name });
    if (isFirstHere && findProfile(sitter.id)) chooseProfile(sitter.id);
    // So that she is the same guest in the party's next room.
    else if (isFirstHere) visitor.keep(sitter);
    onseated?.();
  }
</script>

<form class="stack" onsubmit={sit}>
  <WhoSits
    {among}
    {picked}
    {usual}
    nickname={profileName({ colour, ...meant, name: '' })}
    onpick={pick}
    bind:name
  />
  {#if mayChoose}
    <Choice
      label={t('setup-colour')}
      hideLabel
      picturesOnly
      tileWidth="calc(var(--target) + 2 * var(--line))"
      options={free.map((value) => ({ value, label: t(`seat-colour-${value}`) }))}
      bind:value={() => colour, (value) => (wished = value)}
    >
      {#snippet picture({ value })}<Face
          profile={{ colour: value }}
          size="calc(var(--target) * 0.8)"
        />{/snippet}
    </Choice>
  {/if}
  <Button
    type="submit"
    icon="common/icon-chair"
    label={isAgain ? t('lobby-sit-again') : t('lobby-sit')}
    tone="sun"
    size="main"
    wide
  />
</form>
