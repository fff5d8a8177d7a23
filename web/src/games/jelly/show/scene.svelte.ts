import { tick } from 'svelte';
import { isGuided } from '$shared/guided';
import { boxOf, fly, pace, type Flight, type Place } from '$shared/pace';
import { isSpeaking } from '$shared/speech';
import type { Mood, Prompt } from '$shared/table';
import { TableScene } from '$shared/table/scene.svelte';
import { textOf } from '$shared/text';
import { countIn, type Pile } from '../cards';
import { spentIn } from '../tracks';
import type { Question } from '../turn/question.svelte';
import type { JellySnapshot, Outcome, View } from '../types';
import { waitingAttempt } from './attempt';

const SPOKEN_MS_A_LETTER = 75;
const READ_MS_A_LETTER = 55;

/** A robot's chores take half the time again, which leaves more for its dice and their outcome. */
export const chore = (ms: number): number => (pace.isBrisk ? ms / 2 : ms);

const withMore = (pile: Pile, card: string, by: number): Pile => ({
  ...pile,
  [card]: countIn(pile, card) + by,
});

/** It is all derived from the snapshot, so a new one sweeps it away in the same frame, secrets included. */
export class Scene extends TableScene<View> {
  attempt = $derived(waitingAttempt(this.sitting.snapshot.view));
  isPerforming: boolean = $derived(this.afresh(false));
  /** The seat whose markers are shown large while they slide, and why they do. */
  sliding: { seat: number; outcome: Outcome } | null = $derived(this.afresh(null));
  /** The place in the sea of a jellyfish that is still on its way there. */
  arriving: number | null = $derived(this.afresh(null));
  /** The card that is held up for everybody to see. */
  raised: string | null = $derived(this.afresh(null));
  /** How many of the cards that the play marker allows are gone. */
  spent = $derived(spentIn(this.sitting.snapshot.view));
  moods: Readonly<Record<number, Mood>> = $derived(this.afresh({}));
  /** What the guide is telling. It never names or pictures a card in a hand. */
  line = $derived(this.#lineKeptFor(this.sitting.snapshot));
  question = $state.raw<Question | null>(null);
  /** The snapshot that the happening on show leads to. */
  next!: JellySnapshot;
  #told: { line: Prompt; seat: number } | null = null;

  /** A line stays up while its player is thinking or shaking, so that the guide does not repeat itself. */
  #lineKeptFor(snapshot: JellySnapshot): Prompt | null {
    const isWaiting = snapshot.moves.length === 0 || snapshot.view.phase === 'die';
    if (snapshot !== this.next || this.#told?.seat !== snapshot.seat || !isWaiting) this.#told = null;
    return this.#told?.line ?? null;
  }

  begin(next: JellySnapshot): void {
    this.next = next;
    this.isPerforming = true;
    if (next.you !== this.view.you) this.change({ you: null, hand: {} });
  }

  changeDiver(seat: number, change: Partial<View['divers'][number]>): void {
    this.change({ divers: this.view.divers.with(seat, { ...this.view.divers[seat]!, ...change }) });
  }

  /** A card comes into a seat's hand or leaves it. Only the viewer's own cards have faces. */
  moveCard(seat: number, card: string | null, by: 1 | -1): void {
    const { you, hand, divers } = this.view;
    if (seat === you && card !== null) this.change({ hand: withMore(hand, card, by) });
    this.changeDiver(seat, { cards: divers[seat]!.cards + by });
  }

  discard(card: string, isSpent: boolean): void {
    const { discards, played } = this.view;
    this.change({ discards: withMore(discards, card, 1), top_discard: card, played: played + 1 });
    if (isSpent) this.spent++;
  }

  tell(line: Prompt): void {
    this.line = line;
    this.#told = { line, seat: this.view.seat };
  }

  /** Waits at least so long, and until the line can have been heard. A learner gets time to read it too. */
  async linger(ms: number): Promise<void> {
    // By then the guide has begun the line, unless she knows it.
    await tick();
    const isSpoken = isSpeaking() && !pace.isBrisk;
    const unspoken = isGuided(this.sitting.snapshot) ? READ_MS_A_LETTER : 0;
    const letters = this.line ? textOf(this.line).length : 0;
    return pace.wait(Math.max(ms, letters * (isSpoken ? SPOKEN_MS_A_LETTER : unspoken)));
  }

  /** Whether this seat's player is the one looking, and so is spoken to as "you". */
  isYou(seat: number): boolean {
    return seat === this.view.you && this.sitting.mode === 'play';
  }

  /** Where a seat's card lies: in the hand at the bottom for the viewer, and otherwise by the diver. */
  handSpot(seat: number, card: string | null): Element | undefined {
    const own = seat === this.view.you ? [...(card === null ? [] : [`card ${card}`]), 'hand'] : [];
    return this.spot(...own, `diver ${seat}`);
  }

  /** Flies a sprite, which takes the size of each end. Always await it: a card must not outlast its viewer. */
  carry(sprite: string, from: Place | undefined, to: Place | undefined, flight: Flight): Promise<void> {
    const side = (end?: Place) => Math.max(end ? boxOf(end).height : 0, 40);
    return fly(sprite, from, to, { size: side(from), endSize: side(to), ...flight });
  }
}
