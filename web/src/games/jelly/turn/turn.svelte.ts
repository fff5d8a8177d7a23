import { hasListeners } from '$shared/coach';
import { isGuided } from '$shared/guided';
import { isDrumming } from '$shared/input';
import { play } from '$shared/sound';
import { isByMyself, leadOf } from '$shared/table/lead';
import type { TableScene } from '$shared/table/scene.svelte';
import { isBoost } from '../boosts';
import { CARD_BACK, cardSprite, colourOf, isAction, kindsIn, netSprite, ownCard, RAINBOW } from '../cards';
import { limitsOnlyNets } from '../tracks';
import { cardsOf, castMove, castsIn, diceOf, fewestNets, leadsTo, withNet, type Cast } from './casts';
import type { JellySitting, View } from '../types';

export const THROW = 'throw';

type Aim = { is: 'aiming'; place: number } & Cast;

/** What the player is in the middle of. A cast is no move until she taps the main button. */
export type Step =
  | { is: 'watching' | 'throwing' | 'marking' | 'looking' }
  | { is: 'drawing'; isChoosing: boolean }
  | Aim
  | { is: 'passing'; card: string | null };

/** Turns taps into moves. It knows only which moves the snapshot offers, and no rule. */
export class Turn {
  readonly #scene: TableScene<View>;
  readonly view = $derived(this.sitting.snapshot.view);
  /** No jellyfish is left, and the page is making the last moves, which nobody need see. */
  readonly isClosing = $derived.by(() => {
    const { mode, snapshot, unasked } = this.sitting;
    return mode !== 'replay' && snapshot.settled && (snapshot.moves.length === 0 || unasked !== null);
  });
  readonly casts = $derived(castsIn(this.offered));
  readonly isByMyself = $derived(isByMyself(this.sitting));
  /** The moves that can gain something, and the casts among them. By herself, it is for her to see which cannot. */
  readonly useful = $derived.by(() => {
    if (this.isByMyself) return this.offered;
    const useless = Object.fromEntries(this.sitting.snapshot.aids.useless.map((move) => [move, true]));
    return this.offered.filter((move) => !useless[move]);
  });
  readonly hopeful = $derived(castsIn(this.useful));
  /** The dice and shrink cards that are worth playing. */
  readonly boostCards = $derived(
    this.view.cards
      .filter(({ key, effect }) => isBoost(effect) && this.useful.includes(`play ${key}`))
      .map(({ key }) => key),
  );
  /** The coach's move, once she has asked for it. */
  readonly hinted = $derived(this.sitting.hint?.moves[0] ?? null);
  /** Starts afresh with each snapshot, so no picked card outlasts its viewer. */
  step = $derived(this.#hintedStep() ?? this.#firstStep());
  /** What she is being asked about: ending a hunt that could go on, or a cast that cannot catch. */
  doubt: 'stop' | 'cast' | null = $derived((void this.step, null));
  /** One tap both casts and throws: this says which of the two is on its way. */
  sending = $state<'cast' | 'throw' | null>(null);
  #passedAt = $state.raw<unknown>();
  /** The nets that she had laid out when she played a dice or shrink card, and the `rev` that this leads to. */
  #boosted: { aim: Aim; rev: number } | undefined;

  constructor(scene: TableScene<View>) {
    this.#scene = scene;
  }

  get sitting(): JellySitting {
    return this.#scene.sitting;
  }

  /** The snapshot's moves. Unlike `sitting.moves` they stay while one is being sent, so nothing flickers. */
  get offered(): readonly string[] {
    return this.sitting.mode === 'play' && !this.isClosing ? this.sitting.snapshot.moves : [];
  }

  get mayAct(): boolean {
    return this.offered.length > 0 && !this.sitting.busy && !this.sending;
  }

  /** From the tap that passes her card, and not from the answer to it: the device may already be in other hands. */
  get isHandPutAway(): boolean {
    const { isHandedRound, snapshot, busy, guesses, unasked } = this.sitting;
    if (guesses?.hidesHand || this.isClosing) return true;
    const isDone = snapshot.you !== snapshot.seat || this.view.phase === 'markers';
    const isPassing = this.#passedAt === snapshot || !!unasked?.startsWith('pass ');
    return isHandedRound && snapshot.secret && (isDone || (busy && isPassing));
  }

  /** While she is drawing: the most cards that she may take. */
  get mostToDraw(): number {
    return Number(this.offered.at(-1)!.split(' ')[1]);
  }

  get canHunt(): boolean {
    return this.useful.some((move) => !move.startsWith('pass '));
  }

  /** The cards that have been taken out of the hand and laid ready. */
  get picked(): string[] {
    const { step } = this;
    if (step.is === 'aiming') return cardsOf(step);
    return step.is === 'passing' && step.card ? [step.card] : [];
  }

  /** A hint lays its cards ready, so that it can be seen and not only heard. */
  #hintedStep(): Step | null {
    const { hinted, view } = this;
    if (!hinted) return null;
    const [cast] = castsIn([hinted]);
    const [verb, card] = hinted.split(' ');
    if (cast) return { is: 'aiming', place: view.table.indexOf(cast.jellyfish), ...cast };
    if (verb === 'pass') return { is: 'passing', card: card! };
    if (verb === 'draw' && this.offered.length > 0)
      return { is: 'drawing', isChoosing: hinted !== this.offered.at(-1) };
    return view.phase === 'markers' ? { is: 'marking' } : null;
  }

  #firstStep(): Step {
    const { phase, divers } = this.view;
    if (this.offered.length === 0) return { is: 'watching' };
    if (phase === 'draw') return { is: 'drawing', isChoosing: false };
    if (phase === 'die') return { is: 'throwing' };
    if (phase === 'markers') return { is: 'marking' };
    const { aim, rev } = this.#boosted ?? {};
    const isAimKept = aim && rev === this.sitting.snapshot.rev && leadsTo(aim, this.casts);
    if (isAimKept) return aim;
    if (this.canHunt) return { is: 'looking' };
    const { forced } = this.sitting.snapshot.aids;
    return { is: 'passing', card: forced && divers.length > 1 ? forced.split(' ')[1]! : null };
  }

  /** Makes the move, or has the guide say why not. */
  make(move: string): void {
    if (this.offered.includes(move)) this.sitting.send(move);
    else this.sitting.explain(move);
  }

  /** Call it whenever the sitting changes: it throws the dice for a cast that has been accepted. */
  followCast(): void {
    if (this.sitting.busy || !this.sending) return;
    const isDue = this.sending === 'cast' && this.offered.includes(THROW);
    this.sending = isDue ? 'throw' : null;
    if (isDue) this.sitting.send(THROW);
  }

  tapJellyfish(place: number): void {
    const { step, view } = this;
    const jellyfish = view.table[place];
    if (!jellyfish || !this.#isHunting()) return;
    if (step.is === 'aiming' && step.place === place) return this.#go({ is: 'looking' });
    const aim = { is: 'aiming', place, jellyfish, nets: 0, rainbows: 0 } as const;
    const colour = colourOf(jellyfish);
    // A learner lays every net herself.
    const needed = isGuided(this.sitting.snapshot) ? {} : fewestNets(jellyfish, this.hopeful);
    if (leadsTo(aim, this.casts)) return this.#go({ ...aim, ...needed }, 'bubble');
    const net = [colour, RAINBOW].find((card) => view.hand[card]);
    if (net) this.sitting.explain(castMove(withNet(aim, net)!));
    else this.#scene.refuse('jelly-needs-its-net', netSprite(colour));
  }

  tapCard(card: string): void {
    const { step } = this;
    if (!this.#isHunting()) return;
    if (step.is === 'passing') {
      if (step.card === card) this.#go({ is: 'passing', card: null }, 'card');
      else if (this.offered.includes(`pass ${card}`)) this.#go({ is: 'passing', card }, 'card');
      else this.sitting.explain(`pass ${card}`);
    } else if (isAction(card)) this.#playAction(card);
    else if (step.is === 'aiming') this.#addNet(step, card);
    else this.#aimWith(card);
  }

  takeBack(card: string): void {
    const { step } = this;
    if (!this.mayAct) return;
    if (step.is === 'aiming') this.#go(withNet(step, card, -1)!, 'card');
    else if (step.is === 'passing') this.#go({ is: 'passing', card: null }, 'card');
  }

  tapDeck(): void {
    if (this.step.is === 'drawing') this.make(this.offered.at(-1)!);
    else
      this.sitting.say({
        id: 'jelly-about-deck',
        params: { count: this.view.deck },
        picture: CARD_BACK,
      });
  }

  /** With `isSure`, she has answered the question that a first tap raised. */
  tapMain(isSure = false): void {
    const { step } = this;
    if (step.is === 'watching') this.sitting.explain(THROW);
    else if (!this.mayAct) return;
    else if (step.is === 'drawing') this.tapDeck();
    else if (step.is === 'throwing') this.make(THROW);
    else if (step.is === 'aiming') this.#cast(step, isSure);
    else if (step.is === 'looking') this.#startPassing(isSure);
    else if (step.is === 'marking') this.make('stay');
    else if (step.is === 'passing' && step.card) this.#pass(step.card);
    else this.#scene.refuse('jelly-pick-first', 'common/hand');
  }

  /** The small button: out of aiming or passing, or into taking fewer cards. */
  tapSide(): void {
    const { step } = this;
    if (!this.mayAct) return;
    this.#go(step.is === 'drawing' ? { is: 'drawing', isChoosing: !step.isChoosing } : { is: 'looking' });
  }

  /** A card that she lays out for her neighbour goes by itself, unless she changes her mind in time. */
  #go(step: Step, sound: 'tap' | 'card' | 'bubble' = 'tap'): void {
    play(sound);
    this.sitting.say(null);
    this.sitting.dropHint();
    this.step = step;
    this.sitting.intend(step.is === 'passing' && step.card ? `pass ${step.card}` : null);
  }

  /** If this is no time for hunting, the tap is told what it is time for. */
  #isHunting(): boolean {
    const { is } = this.step;
    if (this.sitting.busy || this.sending || (this.sitting.unasked && is !== 'passing')) return false;
    if (is === 'watching') this.sitting.explain(THROW);
    else if (is === 'drawing') this.#scene.refuse('jelly-draw-first', 'jelly/track-draw');
    else if (is === 'throwing') this.#scene.refuse('jelly-throw', 'common/dice');
    else if (is === 'marking') this.#scene.refuse('jelly-marker-first', 'jelly/track-play');
    return this.offered.length > 0 && this.view.phase === 'hunt';
  }

  #pass(card: string): void {
    this.#passedAt = this.sitting.snapshot;
    this.make(`pass ${card}`);
  }

  #startPassing(isSure: boolean): void {
    const [pass, ...others] = this.offered.filter((move) => move.startsWith('pass '));
    const { snapshot } = this.sitting;
    // A listener who saw it go with no tap would know that her cards are all alike.
    const isOnly = others.length === 0 && !hasListeners(snapshot) && !isGuided(snapshot);
    if (!pass) this.sitting.explain(`pass ${kindsIn(this.view.hand)[0]}`);
    else if (this.#isStopInDoubt() && !isSure) this.doubt = 'stop';
    // Alone, she would only pass a card to herself.
    else if (this.view.divers.length === 1) this.make(pass);
    else this.#go({ is: 'passing', card: isOnly ? pass.split(' ')[1]! : null });
  }

  /** By herself she may well mean to rest, and being asked would say that she should not. */
  #isStopInDoubt(): boolean {
    return this.canHunt && (!this.isByMyself || isDrumming());
  }

  #playAction(card: string): void {
    const { step, view, sitting } = this;
    const move = `play ${card}`;
    const hasRoom = limitsOnlyNets(view) ? view.divers[view.seat].cards > 1 : view.playable > 0;
    // The engine's reason would tell everybody in the room which card she holds.
    const givesAway = hasListeners(sitting.snapshot) && hasRoom && !this.offered.includes(move);
    if (givesAway) return this.#scene.refuse('jelly-keep-for-later', cardSprite(card, view.cards));
    if (step.is === 'aiming' && isBoost(ownCard(card, view.cards)?.effect) && this.offered.includes(move))
      this.#boosted = { aim: step, rev: sitting.snapshot.rev + 1 };
    this.make(move);
  }

  #addNet(aim: Aim, card: string): void {
    const more = withNet(aim, card);
    const isAllOut = this.picked.filter((picked) => picked === card).length === this.view.hand[card];
    if (!more) this.#scene.refuse('jelly-needs-its-net', netSprite(colourOf(aim.jellyfish)));
    else if (leadsTo(more, this.casts)) this.#go(more, 'card');
    else if (isAllOut) this.takeBack(card);
    else this.sitting.explain(castMove(more));
  }

  /** A child often taps the net first. It then finds its own jellyfish. */
  #aimWith(card: string): void {
    const uses = (cast: Cast) => cardsOf(cast).includes(card);
    const jellyfish =
      [...castsIn(leadOf(this.sitting).ranked), ...this.casts].find(uses)?.jellyfish ??
      this.view.table.find((one) => card === RAINBOW || colourOf(one) === card);
    if (!jellyfish) return this.#scene.refuse('jelly-keep-for-later', netSprite(card));
    const place = this.view.table.indexOf(jellyfish);
    this.#addNet({ is: 'aiming', place, jellyfish, nets: 0, rainbows: 0 }, card);
  }

  #cast(aim: Aim, isSure: boolean): void {
    const move = castMove(aim);
    if (diceOf(aim) === 0 || !this.offered.includes(move)) return this.sitting.explain(move);
    if (!this.useful.includes(move) && !isSure) {
      this.doubt = 'cast';
      return;
    }
    this.sitting.send(move);
    this.sending = 'cast';
  }
}
