import { SvelteMap } from 'svelte/reactivity';
import type { Cheer, Problem } from '../api';
import { play } from '../sound';
import type { Prompt } from '../text/prompt';
import { errorPhrase } from '../text';

const REMARK_MS = 5000;
const CHEER_MS = 3000;

/** What the guide says for a while in place of the game's own prompt. */
export class Remarks {
  current = $state.raw<Prompt | null>(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  say(remark: Prompt | null, ms = REMARK_MS): void {
    clearTimeout(this.#timer);
    this.current = remark;
    if (remark) this.#timer = setTimeout(() => this.say(null), ms);
  }

  refuse(problem: Problem): void {
    play('no');
    this.say(errorPhrase(problem));
  }
}

/** The cheer that each seat sent a moment ago. */
export class Cheers {
  readonly #shown = new SvelteMap<number, { cheer: Cheer }>();

  of(seat: number): Cheer | null {
    return this.#shown.get(seat)?.cheer ?? null;
  }

  show(seat: number, cheer: Cheer, ms = CHEER_MS): void {
    const shown = { cheer };
    this.#shown.set(seat, shown);
    play('cheer');
    setTimeout(() => this.#shown.get(seat) === shown && this.#shown.delete(seat), ms);
  }
}
