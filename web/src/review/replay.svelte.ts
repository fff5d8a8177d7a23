import type { Schema, Snapshot } from '$shared/api';
import { attempt } from '$shared/attempt';
import { hintPrompt, type Hint } from '$shared/coach';
import { clamp } from '$shared/numbers';
import { pace } from '$shared/pace';
import { hush } from '$shared/speech';
import { winnersPrompt, type Prompt, type Sitting } from '$shared/table';
import { LocalSitting } from '$shared/table/local-sitting';
import type { PastGame } from './past.svelte';

const BETWEEN_STEPS_MS = 450;
/** Even at the speed that skips every animation, each step of a playing replay is seen. */
const GLIMPSE_MS = 200;

/** A past game as a sitting, so that it is shown on the game's own table. A snapshot's `rev` is its step. */
export class Replay extends LocalSitting implements Sitting {
  readonly mode = 'replay';
  readonly moves = [];
  readonly past: PastGame;
  /** Where the replay is going. The table may still be on its way there. */
  step = $state(0);
  isPlaying = $state(false);

  #isFetching = $state(false);
  #isClosed = false;

  constructor(past: PastGame, first: Snapshot) {
    super();
    this.past = past;
    this.step = first.rev;
    this.playback.push(first);
  }

  get busy(): boolean {
    return this.#isFetching || this.playback.isPerforming;
  }

  get last(): number {
    return this.past.review.steps;
  }

  /** The step that the replay has stopped at. */
  get #rest(): number | null {
    return this.busy || this.isPlaying ? null : this.snapshot.rev;
  }

  get look(): Schema['SecondLook'] | undefined {
    return this.past.looks.find(({ step }) => step === this.#rest);
  }

  get isBeforeLuck(): boolean {
    return this.#luckAt(0) !== undefined;
  }

  get hint(): Hint | null {
    return this.look?.better ?? null;
  }

  get remark(): Prompt | null {
    const story = this.#luckAt(-1)?.story;
    if (this.snapshot.over) return winnersPrompt(this.snapshot);
    if (this.look) return hintPrompt(this.look.better, false);
    if (this.isBeforeLuck) return { id: 'review-luck-coming', picture: 'common/cheer-luck' };
    if (story) return { id: `review-story-${story.code}`, params: story.params, picture: story.picture };
    return null;
  }

  send(): void {}
  explain(): void {}
  say(): void {}

  /** One step on is performed. Any other step is simply shown. */
  goTo(step: number): void {
    this.isPlaying = false;
    this.#headFor(step);
  }

  playOrPause(): void {
    this.isPlaying = !this.isPlaying;
    if (this.isPlaying) this.#headFor(this.step < this.last ? this.step + 1 : 0);
  }

  /** To be called whenever a playing replay has come to rest. */
  async playOn(): Promise<void> {
    const from = this.snapshot;
    await Promise.all([pace.wait(BETWEEN_STEPS_MS), new Promise((done) => setTimeout(done, GLIMPSE_MS))]);
    if (!this.isPlaying || this.busy || this.snapshot !== from) return;
    if (this.step < this.last) this.#headFor(this.step + 1);
    else this.isPlaying = false;
  }

  close(): void {
    this.#isClosed = true;
    this.isPlaying = false;
    this.playback.stop();
    hush();
  }

  #luckAt(offset: number): Schema['Moment'] | undefined {
    const rest = this.#rest;
    const moments = this.past.review.luck.flatMap(({ luckiest }) => luckiest ?? []);
    return moments.find(({ step }) => rest !== null && step === rest + offset);
  }

  #headFor(step: number): void {
    this.step = clamp(step, 0, this.last);
    if (!this.#isFetching) void this.#catchUp();
  }

  /** One request at a time, however fast the slider is dragged. */
  async #catchUp(): Promise<void> {
    this.#isFetching = true;
    const reached = () => this.playback.latest!.rev;
    const hasArrived = await attempt(async () => {
      while (!this.#isClosed && this.step !== reached()) {
        const snapshot = await this.past.snapshotAt(this.step);
        if (this.#isClosed || snapshot.rev !== this.step) continue;
        this.playback.skip();
        this.playback.push(snapshot);
      }
    });
    if (!hasArrived) [this.step, this.isPlaying] = [reached(), false];
    this.#isFetching = false;
  }
}
