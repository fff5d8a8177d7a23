<!-- @component A past game at a glance: each player's luck and choices, and what can be done with its record. -->
<script lang="ts">
  import { attempt } from '$shared/attempt';
  import { inTime } from '$shared/in-time';
  import { go } from '$shared/route.svelte';
  import { openRoom, savedRoom } from '$shared/saves';
  import { nameOf } from '$shared/table';
  import { Task } from '$shared/task.svelte';
  import { t } from '$shared/text';
  import { Bubble, Button, MuteButton, Panel, RoundButton, Screen } from '$shared/ui';
  import { faceOf } from '../games';
  import { playAgain } from '../room/again';
  import RaceStrip from '../room/RaceStrip.svelte';
  import { fileNameOf, habitsIn, saveFile } from '$shared/saves/record';
  import LuckRow from './LuckRow.svelte';
  import type { PastGame } from './past.svelte';
  import PlayerCard from './PlayerCard.svelte';

  interface Props {
    past: PastGame;
    /** The moment that she has just come back from. */
    visited?: number;
    onreplay: (step: number) => void;
    onback: () => void;
  }

  let { past, visited, onreplay, onback }: Props = $props();

  /** A record may weigh megabytes. */
  const UPLOAD_MS = 60_000;

  const { record, end } = $derived(past.review);
  const held = $derived(past.code ? savedRoom(past.code) : undefined);
  const mayPlayAgain = $derived(!!held && (!!held.host || held.tokens.length > 0) && !past.isGuided);
  const opening = new Task();
  $effect(() => past.attend());

  async function goOn(): Promise<void> {
    if (past.code) return go('room', past.code);
    const habits = habitsIn(record, past.players);
    await opening.attempt(() => openRoom({ record }, { habits }, inTime(UPLOAD_MS)));
  }

  function returnToMoment(cards: HTMLElement): void {
    if (visited)
      cards.querySelector<HTMLElement>(`[data-look="${visited}"], [data-lucky="${visited}"]`)?.focus();
  }

  const save = () => saveFile(fileNameOf(past.game, past.players.map(nameOf)), record);
</script>

<Screen title={t('review-title')} width="60em" {onback}>
  {#snippet actions()}<MuteButton />{/snippet}
  <div class="guide">
    <Bubble guide={faceOf(past.game).guide} picture="common/cheer-luck" id="review-intro" />
  </div>
  {#if end.race}
    <div class="team"><RaceStrip game={past.game} race={end.race} /></div>
  {/if}
  <Panel aria-label={t('review-luck')}>
    <ul class="stack">
      {#each past.players.keys() as seat (seat)}
        <LuckRow {past} {seat} />
      {/each}
    </ul>
  </Panel>
  <div class="cards side-by-side" data-judged={!past.thinking.length || undefined} {@attach returnToMoment}>
    {#each past.players.keys() as seat (seat)}
      <PlayerCard {past} {seat} {onreplay} />
    {/each}
  </div>
  <p class="method small-print">
    {t('review-method')}
    {#if past.isSampled}{t('review-sampled')}{/if}
  </p>
  {#snippet footer()}
    {#if end.over && !mayPlayAgain}
      <Button icon="common/icon-save" label={t('review-save')} onclick={save} />
      <Button icon="common/icon-play" label={t('review-watch')} tone="sun" onclick={() => onreplay(0)} />
    {:else}
      <RoundButton icon="common/icon-save" label={t('review-save')} onclick={save} />
      <RoundButton icon="common/icon-eye" label={t('review-watch')} onclick={() => onreplay(0)} />
      <Button
        icon={end.over ? 'common/icon-again' : 'common/icon-play'}
        label={end.over ? t('ending-again') : t('home-go-on')}
        tone="sun"
        inactive={opening.isRunning}
        onclick={end.over ? () => attempt(() => playAgain(past.code!)) : goOn}
      />
    {/if}
  {/snippet}
</Screen>

<style>
  .guide {
    justify-self: center;
    max-width: 100%;
  }

  .team {
    overflow: hidden;
    border: var(--outline);
    border-radius: var(--radius);
  }

  .team > :global(*) {
    padding-block: var(--gap-small);
    border-top: none;
  }

  .cards {
    --column: 14.5em;
    gap: var(--gap-large) var(--gap);
  }

  .method {
    justify-self: center;
    max-width: 50em;
    padding: var(--gap) var(--gap-large);
    border-radius: var(--radius);
    background: var(--ice);
  }
</style>
