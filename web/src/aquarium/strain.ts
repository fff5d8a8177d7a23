const MOST_LIMBS = [Infinity, 24, 12, 12];
const WINDOW_MS = 1500;
const LEAST_FRAMES_A_SECOND = 55;
/** After a longer gap the tab was hidden, or busy with something else. */
const LONGEST_GAP_MS = 500;

/** How hard this device finds the tank, by the frames that it manages. */
export class Strain {
  #grade = 0;
  /** The first window is not judged, as everything is still being painted. */
  #isSettled = false;
  #last = -Infinity;
  #spent = 0;
  #frames = 0;

  get mostLimbs(): number {
    return MOST_LIMBS[this.#grade];
  }

  /** Resting more limbs would not be enough. */
  get isUtmost(): boolean {
    return this.#grade === MOST_LIMBS.length - 1;
  }

  /** To be told of every frame. */
  hasGrown(now: number): boolean {
    const gap = now - this.#last;
    this.#last = now;
    if (gap > LONGEST_GAP_MS) return false;
    this.#spent += gap;
    this.#frames++;
    if (this.#spent < WINDOW_MS) return false;
    const isSlow = this.#isSettled && (1000 * this.#frames) / this.#spent < LEAST_FRAMES_A_SECOND;
    [this.#spent, this.#frames, this.#isSettled] = [0, 0, true];
    if (!isSlow || this.isUtmost) return false;
    this.#grade++;
    return true;
  }
}
