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
/** A hand that was on its way to something lands this long after it has gone. */
const LATE_MS = 600;

type Box = Record<'left' | 'top' | 'right' | 'bottom', number>;

/** Of a burst of taps on one spot, only the first counts. */
export class Bursts {
  #first: Tap | undefined;
  #last: Tap | undefined;
  #gone: (Box & { at: number })[] = [];

  /** Something that lay over other controls has gone. A late tap at it must not reach them. */
  vacate({ left, top, right, bottom }: Box, at: number): void {
    this.#gone = [...this.#gone.filter((box) => at - box.at < LATE_MS), { left, top, right, bottom, at }];
  }

  admits(tap: Tap): boolean {
    if (this.#isLate(tap)) return false;
    const isEcho = this.#isEcho(tap);
    this.#last = tap;
    if (!isEcho) this.#first = tap;
    return !isEcho;
  }

  #isLate({ x, y, downAt }: Tap): boolean {
    return this.#gone.some(
      ({ left, top, right, bottom, at }) =>
        downAt - at < LATE_MS && x > left && x < right && y > top && y < bottom,
    );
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
