import * as v from 'valibot';
import { catalog, type GameOffer } from '$shared/catalog';
import { INTEGER } from '$shared/schemas';
import { stored } from '$shared/storage';
import { Task } from '$shared/task.svelte';
import { t } from '$shared/text';
import { notify } from '$shared/ui';
import { boxesOf } from '../../setup/boxes';
import type { Step } from '../lessons/lessons';
import type { Leader, Rules } from './leader';

const WISH = v.object({
  /** The game and its edition's key, with a space between. */
  box: v.string(),
  size: INTEGER,
  help: INTEGER,
  together: v.nullish(INTEGER, null),
});

const USUAL: v.InferOutput<typeof WISH> = { box: 'jelly quick', size: 3, help: 0, together: null };

const last = stored('class-deal', { version: 1, schema: WISH, fresh: () => USUAL });

/** What one tap would deal: the game that the lesson's step suggests, or else the same as last time. */
export class Dealing {
  wish = $state(last.read());
  /** By step, the game that she has chosen in place of the lesson's. */
  #instead = $state<Record<string, string>>({});
  readonly #step: () => Step;
  #offers = $state.raw<GameOffer[]>([]);
  readonly #asking = catalog().then((offers) => (this.#offers = offers));

  readonly boxes = $derived(
    this.#offers.flatMap((offer) =>
      boxesOf(offer).map((box) => ({ ...box, game: offer.game, value: `${offer.game} ${box.key}` })),
    ),
  );
  /** Her own edition may have been deleted since. */
  readonly box = $derived.by(() => {
    const wanted = this.#ofLesson() ?? this.wish.box;
    return (
      this.boxes.find(({ value }) => value === wanted) ?? this.boxes.find(({ value }) => value === USUAL.box)
    );
  });
  readonly size = $derived(Math.min(this.wish.size, this.box?.mostPlayers ?? Infinity));

  readonly #dealing = new Task();

  constructor(step: () => Step) {
    this.#step = step;
  }

  choose(box: string): void {
    if (this.#ofLesson()) this.#instead[this.#step().name] = box;
    else this.wish.box = box;
  }

  /** False if nothing was dealt. */
  async deal(leader: Leader, pupils: number): Promise<boolean> {
    if (!pupils) notify(t('error-class-is-empty'), 'common/icon-qr');
    return pupils > 0 && this.#dealing.run(async () => leader.deal(await this.#rules()));
  }

  #ofLesson(): string | undefined {
    const step = this.#step();
    return step.kind === 'tables' && step.game
      ? (this.#instead[step.name] ?? `${step.game} ${step.edition}`)
      : undefined;
  }

  async #rules(): Promise<Rules> {
    await this.#asking;
    last.write($state.snapshot(this.wish));
    const { game, isOwn, table, key } = this.box!;
    return {
      game,
      edition: isOwn ? table : key,
      size: this.size,
      help: this.wish.help,
      together: this.wish.together,
    };
  }
}
