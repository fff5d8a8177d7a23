import { play } from '$shared/sound';
import type { Prompt } from '$shared/table';
import { apart, type Grid, type Hole } from './grid';
import { canWalk, holesOf, meantBy, offersOf, standingOn, verbOf, workIn, type Choices } from './offers';
import { suggest } from './suggest';
import type { IceSitting } from './types';

/** What the player may do now, and what each of her taps means. */
export class Turn {
  readonly #sitting: () => IceSitting;
  readonly #grid: () => Grid;
  /** Both last for one snapshot: after a walk the tools are back in hand. */
  #bootsAt = $state.raw<unknown>();
  #warnedAt: unknown;

  constructor(sitting: () => IceSitting, grid: () => Grid) {
    this.#sitting = sitting;
    this.#grid = grid;
  }

  get sitting(): IceSitting {
    return this.#sitting();
  }

  /** These stand while a move is on its way, so that the prompt and the switch do not flicker. */
  readonly choices: Choices = $derived.by(() => {
    const { snapshot, mode } = this.sitting;
    const { view, aids } = snapshot;
    return { grid: this.#grid(), view, aids, moves: mode === 'play' ? snapshot.moves : [] };
  });

  readonly isLesson = $derived(this.sitting.snapshot.origin === 'lesson');
  readonly canAct = $derived(this.sitting.mode === 'play' && this.sitting.moves.length > 0);
  readonly hasWork = $derived(workIn(this.choices).length > 0);

  readonly hasSwitch = $derived.by(() => {
    const { view, moves } = this.choices;
    if (view.phase !== 'act' || view.white?.symbol !== 'any') return false;
    return this.isLesson ? canWalk(this.choices) : moves.length > 0;
  });

  /** With nothing to hack or fish, the boots go on by themselves; but a learner puts them on herself. */
  readonly isWalking = $derived.by(() => {
    if (!canWalk(this.choices)) return false;
    return !this.hasSwitch || this.#bootsAt === this.sitting.snapshot || !(this.hasWork || this.isLesson);
  });

  readonly offers = $derived(
    offersOf(this.canAct ? this.choices : { ...this.choices, moves: [] }, this.isWalking),
  );

  /** The move to point at; for a walk, its last step. */
  readonly advice = $derived(suggest(this.choices));

  /** The next tap towards that move. */
  readonly suggested: Hole | 'main' | 'boots' | 'tools' | null = $derived.by(() => {
    if (!this.canAct || !this.advice) return null;
    const [hole] = holesOf(this.#grid(), this.advice);
    if (!hole) return 'main';
    if (this.offers.get(hole.name)?.verb === verbOf(this.advice)) return hole;
    return this.isWalking ? 'tools' : 'boots';
  });

  tap(hole: Hole): void {
    const { sitting, choices } = this;
    if (sitting.busy || sitting.mode !== 'play') return;
    const offer = this.offers.get(hole.name);
    if (offer) {
      play('tap');
      return sitting.send(offer.run[0], ...offer.run.slice(1));
    }
    const meant = meantBy(choices, hole, this.isWalking);
    const remark = this.canAct ? this.#remarkOn(hole, meant) : undefined;
    if (remark) this.#remark(remark);
    else sitting.explain(meant);
  }

  /** The answer to a tap that breaks no rule, and so is not the engine's to explain. */
  #remarkOn(hole: Hole, meant: string): Prompt | undefined {
    const { view, moves, aids } = this.choices;
    const here = standingOn(this.choices);
    if (moves.includes('throw')) return { id: 'ice-throw-first', picture: 'ice/dice' };
    if (this.isLesson) return { id: 'ice-tap-yellow', picture: 'common/arrow' };
    if (view.phase === 'act' && here && apart(here, hole) === 0)
      return { id: 'ice-that-is-you', picture: 'ice/footprints' };
    if (!aids.useless.includes(meant)) return undefined;
    return {
      id: view.fished.includes(hole.name) ? 'ice-emptied' : 'ice-sea-empty',
      picture: 'ice/hole-fished',
    };
  }

  setWalking(isWalking: boolean): void {
    if (!this.canAct) return;
    if (isWalking && !canWalk(this.choices))
      return this.#remark({ id: 'ice-nowhere-to-walk', picture: 'ice/boot' });
    if (!isWalking && !this.hasWork && !this.isLesson)
      return this.#remark({ id: 'ice-prompt-move-on', picture: 'ice/boot' });
    this.#bootsAt = isWalking ? this.sitting.snapshot : undefined;
  }

  throwDice(): void {
    if (this.sitting.moves.includes('throw')) this.sitting.send('throw');
    else if (this.canAct) this.#remark({ id: 'ice-tap-yellow', picture: 'common/arrow' });
    else this.sitting.explain('throw');
  }

  /** The end of a turn cannot be undone, and the same button has just thrown the dice: so it asks twice. */
  finish(): void {
    const { sitting } = this;
    if (!this.canAct) return sitting.explain('done');
    if (!sitting.moves.includes('done'))
      return this.#remark({ id: 'ice-tap-yellow', picture: 'common/arrow' });
    if (this.advice === 'done' || this.#warnedAt === sitting.snapshot) return sitting.send('done');
    this.#warnedAt = sitting.snapshot;
    sitting.say({ id: 'ice-dots-remain', picture: 'ice/dot' });
  }

  #remark(remark: Prompt): void {
    play('no');
    this.sitting.say(remark);
  }
}
