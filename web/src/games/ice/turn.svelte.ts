import { isGuided } from '$shared/guided';
import { play } from '$shared/sound';
import { leadOf } from '$shared/table/lead';
import type { Hole } from './grid';
import {
  canWalk,
  holesOf,
  isWithinWalk,
  meantBy,
  offersAmong,
  offersOf,
  standingOn,
  verbOf,
  workIn,
  type Choices,
} from './offers';
import type { Scene } from './scene.svelte';
import type { IceSitting } from './types';

/** What the player may do now, and what each of her taps means. */
export class Turn {
  readonly #scene: Scene;
  /** How she set the switch. It lasts for one snapshot, so after a walk the tools are back in hand. */
  #chosen = $state.raw<{ at: unknown; isWalking: boolean }>();

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  get sitting(): IceSitting {
    return this.#scene.sitting;
  }

  /** The happenings on show have gone on to the next player. */
  readonly isPast = $derived.by(() => this.#scene.view.seat !== this.sitting.snapshot.seat);

  /** These stand while a move is being shown, so that the prompt and the switch do not flicker. */
  readonly choices: Choices = $derived.by(() => {
    const { view, aids, moves } = this.sitting.snapshot;
    return {
      grid: this.#scene.grid,
      view,
      aids,
      moves: this.sitting.mode === 'play' && !this.isPast ? moves : [],
    };
  });

  /** She is being asked whether to give up her dots. The question goes with its snapshot. */
  isAsked = $derived.by(() => this.#scene.afresh(false));

  readonly isGuided = $derived(isGuided(this.sitting.snapshot));
  readonly canAct = $derived(this.sitting.mode === 'play' && this.sitting.moves.length > 0);
  readonly hasWork = $derived(workIn(this.choices).length > 0);

  /** Her dots cannot be given up: the weather comes before them, or she must walk them all. */
  readonly areDotsBound = $derived.by(() => {
    const { view, moves } = this.choices;
    return (
      view.dots > 0 && moves.length > 0 && !moves.includes('done') && !this.isGuided && !this.sitting.puzzle
    );
  });

  /** The move, or the walk, that the coach was asked for. */
  readonly hint: readonly string[] = $derived(this.sitting.busy ? [] : (this.sitting.hint?.moves ?? []));

  /** The move to point at; for a walk, its last step. */
  readonly advice = $derived(
    this.hint.at(-1) ?? (this.choices.moves.length > 0 ? leadOf(this.sitting).suggested.at(-1) : undefined),
  );

  readonly hasSwitch = $derived.by(() => {
    const { view, moves } = this.choices;
    if (view.phase !== 'act' || view.white?.symbol !== 'any') return false;
    return this.isGuided ? canWalk(this.choices) : moves.length > 0;
  });

  /** With nothing to hack or fish, the boots go on by themselves; but a learner puts them on herself. */
  readonly isWalking = $derived.by(() => {
    if (!canWalk(this.choices)) return false;
    if (!this.hasSwitch) return true;
    if (this.#chosen?.at === this.sitting.snapshot) return this.#chosen.isWalking;
    return !this.isGuided && (!this.hasWork || verbOf(this.hint[0] ?? '') === 'step');
  });

  readonly offers = $derived(
    this.sitting.puzzle
      ? offersAmong(this.choices.grid, this.sitting.moves)
      : offersOf(this.canAct ? this.choices : { ...this.choices, moves: [] }, this.isWalking),
  );

  /** The next tap towards the advised move. */
  readonly suggested: Hole | 'main' | 'boots' | 'tools' | null = $derived.by(() => {
    if (!this.canAct || !this.advice || this.isAsked) return null;
    const [hole] = holesOf(this.choices.grid, this.advice);
    if (!hole) return 'main';
    if (this.offers.get(hole.name)?.verb === verbOf(this.advice)) return hole;
    if (!this.hasSwitch) return 'main';
    return this.isWalking ? 'tools' : 'boots';
  });

  readonly suggestedHole = $derived(typeof this.suggested === 'string' ? null : this.suggested);

  tap(hole: Hole): void {
    const { sitting } = this;
    if (sitting.busy || sitting.mode !== 'play') return;
    const offer = this.offers.get(hole.name);
    if (offer) {
      play('tap');
      return sitting.send(offer.run[0], ...offer.run.slice(1));
    }
    const meant = meantBy(this.choices, hole, this.isWalking);
    if (this.canAct) this.#answerUnlit(hole, meant);
    else sitting.explain(meant);
  }

  #answerUnlit(hole: Hole, meant: string): void {
    const { view, moves, aids } = this.choices;
    const scene = this.#scene;
    if (moves.includes('throw')) return scene.refuse('ice-throw-first', 'ice/dice');
    if (this.isGuided) return this.#pointAtLit();
    if (view.phase === 'act' && hole === standingOn(this.choices))
      return scene.refuse('ice-that-is-you', 'ice/footprints');
    if (this.areDotsBound && this.isWalking && isWithinWalk(this.choices, hole))
      return scene.refuse('ice-cannot-stop-there', 'ice/footprints');
    if (!aids.useless.includes(meant)) return this.sitting.explain(meant);
    scene.refuse(view.fished.includes(hole.name) ? 'ice-emptied' : 'ice-sea-empty', 'ice/hole-fished');
  }

  setWalking(isWalking: boolean): void {
    const { sitting } = this;
    if (!this.canAct) return;
    if (isWalking && !canWalk(this.choices)) return this.#scene.refuse('ice-nowhere-to-walk', 'ice/boot');
    if (!isWalking && !this.hasWork)
      return this.isGuided ? this.#pointAtLit() : this.#scene.refuse('ice-nothing-beside', 'ice/boot');
    play('slide');
    sitting.say(null);
    if (isWalking !== (verbOf(this.hint[0] ?? '') === 'step')) sitting.dropHint();
    this.#chosen = { at: sitting.snapshot, isWalking };
  }

  throwDice(): void {
    if (!this.canAct) this.sitting.explain('throw');
    else if (this.sitting.moves.includes('throw')) this.sitting.send('throw');
    else this.#pointAtLit();
  }

  /**
   * The same button has just thrown the dice, so dots that could be used are given up only when she is sure.
   * One who has walked to where she wants to be has shown that already.
   */
  finish(): void {
    const { sitting } = this;
    if (!this.canAct) return sitting.explain('done');
    if (sitting.moves.includes('leave')) return sitting.send('leave');
    if (!sitting.moves.includes('done')) return this.#pointAtLit();
    const hasJustWalked = sitting.snapshot.events.at(-1)?.what.kind === 'step';
    if (this.hasWork || (canWalk(this.choices) && !hasJustWalked)) this.isAsked = true;
    else sitting.send('done');
  }

  /** What her dots could still do. */
  get use(): 'walk' | 'hack' | 'fish' {
    const verbs = workIn(this.choices).map(verbOf);
    return verbs.includes('fish') ? 'fish' : verbs.length > 0 ? 'hack' : 'walk';
  }

  #pointAtLit(): void {
    this.#scene.refuse('ice-tap-yellow', 'common/arrow');
  }
}
