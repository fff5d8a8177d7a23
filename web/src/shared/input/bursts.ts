/** A finger or a mouse button that went down and came up again on one spot. */
export interface Tap {
  x: number;
  y: number;
  downAt: number;
  upAt: number;
  /** What was under it, and what a tap on that would do. */
  control: unknown;
  meaning: string;
  /** The control is meant to be tapped many times in a row, like a plus. */
  repeats: boolean;
}

/** A second tap that comes sooner is half of a double tap. */
const DOUBLE_MS = 400;
/** Taps that come sooner are drumming, and were not aimed at whatever has appeared since it began. */
const DRUM_MS = 700;
const SAME_SPOT = 32;

/** Of a burst of taps on one spot, only the first counts. */
export class Bursts {
  #first: Tap | undefined;
  #last: Tap | undefined;

  admits(tap: Tap): boolean {
    const isEcho = this.#isEcho(tap);
    this.#last = tap;
    if (!isEcho) this.#first = tap;
    return !isEcho;
  }

  #isEcho({ x, y, downAt, control, meaning, repeats }: Tap): boolean {
    const [first, last] = [this.#first, this.#last];
    if (!first || !last) return false;
    if (Math.hypot(x - last.x, y - last.y) > SAME_SPOT && !(control && control === last.control))
      return false;
    if (control === first.control && repeats) return false;
    return (
      downAt - last.upAt < (control === first.control && meaning === first.meaning ? DOUBLE_MS : DRUM_MS)
    );
  }
}
