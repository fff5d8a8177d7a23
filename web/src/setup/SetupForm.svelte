<script lang="ts">
  import { untrack } from 'svelte';
  import { isServed, type Schema } from '$shared/api';
  import { preload } from '$shared/art.svelte';
  import type { GameOffer } from '$shared/catalog';
  import { chooseProfile, currentProfile, findProfile } from '$shared/profiles';
  import AgeQuestion from '$shared/profiles/AgeQuestion.svelte';
  import { passAge } from '$shared/profiles/asking';
  import type { SavedSeat } from '$shared/profiles/company';
  import { go, goInstead, route } from '$shared/route.svelte';
  import { hasLearned } from '$shared/profiles/learned';
  import { buddySkill } from '$shared/profiles/offers';
  import { openRoom } from '$shared/saves';
  import { lastHouse, type House } from '$shared/saves/house';
  import { Portrait } from '$shared/table';
  import Pointer from '$shared/table/Pointer.svelte';
  import { Task } from '$shared/task.svelte';
  import { t } from '$shared/text';
  import { Bubble, Button, Choice, notify, Panel, RoundButton, Screen, Sprite, Switch } from '$shared/ui';
  import { unfinished } from '$shared/unfinished';
  import { faceOf } from '../games';
  import { ladderOf } from '../rivals/ladders';
  import RulesDialog from '../room/RulesDialog.svelte';
  import { answered, haveGrown, seatToAsk } from './ages';
  import BoxPanel from './BoxPanel.svelte';
  import { boxesOf } from './boxes';
  import { foresee } from './foresee';
  import Opening from './Opening.svelte';
  import {
    deviceOf,
    enrol,
    habitsOf,
    lastPlans,
    newPlan,
    plannedName,
    plannedPlayer,
    plansOf,
    profilesOf,
    rememberPlans,
    savedSeats,
    seatRequestOf,
    startingWith,
    withChild,
    withGuestSeat,
    type Plan,
  } from './plans';
  import Seats from './Seats.svelte';
  import TogetherChoice from '$shared/table/TogetherChoice.svelte';

  const props: { offer: GameOffer; wanted?: string; guest?: 'away' | 'far' } = $props();
  const { offer, wanted, guest } = untrack(() => ({ ...props }));
  const { game } = offer;
  const face = faceOf(game);

  const boxes = $derived(boxesOf(offer));
  const draft = unfinished<{
    seats: SavedSeat[];
    /** Whose face was chosen on the start page. */
    child?: string;
    starter: number;
    house?: House;
    hasRealDice?: boolean;
    chosen?: string;
  }>(`setup-${game}`);
  const left = draft.read();
  let chosen = $state(wanted ?? left?.chosen);
  const named = (wish?: string) => boxes.find(({ key }) => key === wish);

  const seats = untrack(() => (named(chosen) ?? boxes[0]).mostPlayers);
  const child = currentProfile();
  const earlier = left ? plansOf(left.seats) : lastPlans().slice(0, seats);
  const remembered = left && left.child === child?.id ? earlier : withChild(earlier, child, seats);
  let plans = $state(
    guest === 'far' || (guest && isServed()) ? withGuestSeat(remembered, seats, guest) : remembered,
  );
  let starter = $state(left && left.starter < remembered.length ? left.starter : 0);
  let house = $state(left?.house ?? lastHouse.read());
  /** Another day's set-up forgets it, as a child who opens a game by herself may have no dice at hand. */
  let hasRealDice = $state(left?.hasRealDice ?? false);
  let isReading = $state(false);
  const opening = new Task();

  const box = $derived(named(chosen) ?? named(haveGrown(plans) ? 'classic' : undefined) ?? boxes[0]);
  const asked = $derived(seatToAsk(plans));
  const order = $derived(startingWith(plans, starter));
  const isCrowded = $derived(plans.length > box.mostPlayers);
  const crowdedText = $derived(t('workshop-own-crowded', { most: box.mostPlayers }));

  const fewest = $derived(house.together ? 1 : offer.fewest_players);
  const mayOpenHands = $derived(
    face.hasCards &&
      (!!house.together ||
        plans.some(({ kind, habits, help }) => (kind === 'here' && habits.little) || help > 0)),
  );
  const rules = $derived({
    together: house.together,
    open_hands: mayOpenHands && house.openHands,
    real_dice: hasRealDice,
  });
  const hasHouseRules = $derived(Object.values(rules).some(Boolean) || plans.some(({ help }) => help > 0));

  /** The child whom this screen speaks to. */
  const reader = $derived(
    plans.find(({ profile }) => profile === child?.id) ?? plans.find(({ kind }) => kind === 'here'),
  );
  /** Whoever follows a link to an edition has come to play it. */
  const shouldLearn = $derived(
    !wanted && !hasLearned(game, reader ? (reader.profile ?? undefined) : child?.id),
  );

  /** While she is asked her age, only the cakes are yellow. After a long pause the hand shows her the way past them. */
  const toneOfNext = $derived(asked < 0 ? 'sun' : 'cream');

  void preload(game, 'house');

  // A child who was playing alone needs a rival again.
  $effect.pre(() => {
    if (plans.length < fewest) plans.push(newPlan(plans, 'bot'));
  });

  // Only what she has changed is unfinished. Otherwise the company of her next game would not be offered here.
  const asOpened = untrack(() => JSON.stringify([plans, starter, chosen, house, hasRealDice]));
  /** A new child's profile is no change of hers. */
  let isBegun = false;
  const isChanged = () => !!left || JSON.stringify([plans, starter, chosen, house, hasRealDice]) !== asOpened;
  $effect(() => {
    if (isChanged() && !isBegun)
      draft.keep({
        seats: savedSeats(plans),
        child: currentProfile()?.id,
        starter,
        chosen,
        house,
        hasRealDice,
      });
  });

  /** The address names the edition, so a reload keeps it and a link to another one is obeyed. */
  function choose(key: string): void {
    chosen = key;
    if (wanted) goInstead('new', game, key, ...route().slice(3));
  }

  async function open(request: Schema['RoomRequest'], seated: Plan[]): Promise<void> {
    const children = seated.flatMap(({ profile }) => profile ?? []);
    if (children.length > 0 && !children.some((id) => id === child?.id)) chooseProfile(children[0]);
    const seats = seated.map((plan) => ({ ...seatRequestOf(plan), device: deviceOf(plan, plans) }));
    const skill = children.length > 0 ? buddySkill(game, children[0]) : undefined;
    const body = {
      ...request,
      game,
      seats: seats.map((seat) => (seat.bot === 'buddy' ? { ...seat, skill } : seat)),
    };
    const isOpen = await opening.attempt(() =>
      openRoom(body, { habits: habitsOf(seated), profiles: profilesOf(seated) }),
    );
    isBegun &&= isOpen;
  }

  function start(): void {
    if (isCrowded) return notify(crowdedText, 'common/icon-warning');
    if (opening.isRunning) return;
    const unanswering = plans[asked];
    enrol(plans, plans);
    if (unanswering?.profile) passAge(unanswering.profile);
    rememberPlans($state.snapshot(plans));
    lastHouse.write($state.snapshot(house));
    isBegun = true;
    draft.forget();
    void open({ edition: box.isOwn ? box.table : box.key, ...rules }, order);
  }

  /** A new child who has told her age takes it to the ladder, which would otherwise ask who she is. */
  function climb(): void {
    if (reader?.born) enrol([reader], plans);
    if (reader?.profile) chooseProfile(reader.profile);
    go('rivals', game, box.isOwn ? '' : box.key);
  }

  function learn(): void {
    if (opening.isRunning) return;
    const chosenOne = starter === 0 ? plans.find(({ profile }) => profile === child?.id) : undefined;
    const learner =
      chosenOne ?? order.find(({ kind }) => kind === 'here') ?? withChild([newPlan([])], child, 1)[0];
    isBegun = !isChanged();
    enrol([learner], plans);
    void open({ lesson: true, edition: box.key }, [learner, newPlan([learner], 'bot')]);
  }
</script>

<Screen title={t(`game-name-${game}`)} onback={() => go()} width="56em">
  {#snippet actions()}
    {#if ladderOf(game).length > 0}
      <RoundButton label={t('rivals-title')} onclick={climb}>
        <Sprite name="rivals/ladder" size="76%" />
      </RoundButton>
    {/if}
    <RoundButton icon="common/icon-book" label={t('table-rules')} onclick={() => (isReading = true)} />
  {/snippet}

  {#if asked >= 0}
    {#key asked}
      <AgeQuestion
        profile={findProfile(plans[asked].profile) ?? plans[asked]}
        name={plannedName(plans[asked], plans)}
        guide="{face.guide}-joy"
        onanswer={(born) => (plans = plans.with(asked, answered($state.snapshot(plans[asked]), born)))}
      />
    {/key}
  {:else}
    <Bubble
      guide="{face.guide}-joy"
      picture={shouldLearn ? 'common/icon-school' : 'common/icon-play'}
      id={shouldLearn ? 'setup-prompt-learn' : 'setup-prompt-play'}
    />
  {/if}
  <div class="side-by-side">
    <Panel title={t('setup-players')}>
      <Seats bind:plans bind:starter {game} {fewest} most={box.mostPlayers} />
      <TogetherChoice
        {game}
        bind:together={
          () => house.together,
          (together) =>
            (house = { together, openHands: house.together ? house.openHands && !!together : true })
        }
      />
      <Choice
        label={t(`game-starts-${game}`)}
        options={plans.map((plan, seat) => ({ value: seat, label: plannedName(plan, plans) }))}
        bind:value={starter}
      >
        {#snippet picture({ value })}
          {const plan = $derived(plans[value])}
          {#if plan}
            <Portrait player={plannedPlayer(plan)} figure={face.figure} size="calc(var(--target) * 0.6)" />
          {/if}
        {/snippet}
      </Choice>
    </Panel>
    <div class="stack">
      <BoxPanel {boxes} {box} fault={isCrowded ? crowdedText : undefined} onchoose={choose} />
      <Panel>
        {#if mayOpenHands}
          <Switch
            icon="common/icon-eye"
            label={t('open-hands')}
            note={t('open-hands-note')}
            bind:checked={house.openHands}
          />
        {/if}
        <Switch
          icon="house/real-dice"
          label={t('real-dice')}
          note={t('real-dice-note')}
          bind:checked={hasRealDice}
        />
      </Panel>
    </div>
  </div>

  {#snippet footer()}
    <Button
      icon="common/icon-school"
      label={t('setup-learn')}
      size={shouldLearn ? 'main' : 'normal'}
      tone={shouldLearn ? toneOfNext : 'cream'}
      data-suggested={shouldLearn || undefined}
      onclick={learn}
    />
    <Button
      icon="common/icon-play"
      label={t('setup-play')}
      size={shouldLearn ? 'normal' : 'main'}
      tone={shouldLearn ? 'cream' : toneOfNext}
      data-suggested={!shouldLearn || undefined}
      onclick={start}
    />
  {/snippet}
</Screen>

{#if opening.isRunning}<Opening guide={face.guide} />{/if}
<Pointer afterMs={shouldLearn && asked < 0 ? 4000 : 15_000} />
{#if isReading}
  {const planned = $derived(
    hasHouseRules && !isCrowded ? foresee(box.table, rules, order, reader) : undefined,
  )}
  <RulesDialog table={box.table} {game} {planned} onclose={() => (isReading = false)} />
{/if}
