import { middleOf, type Box, type Point } from '$shared/geometry';
import { frameAt, LEAST_SCALE, seenIn, slideToShow, wholeScale, zoomedScale } from './framing';

/** A figure in the top row stands this far above the board, and a window that can zoom would cut off her hat. */
const HEADROOM = 20;

/** Which part of the board is shown. Where holes would be too small to tap, it zooms in while she is to tap one. */
export class Camera {
  /** The window on the board, in pixels; one by one until it is measured. */
  width = $state(1);
  height = $state(1);
  wantsWhole = $state(false);
  #centre = $state.raw<Point>({ x: 0, y: 0 });
  readonly #board: () => Box;
  readonly #isTappable: () => boolean;
  readonly #isChoosing: () => boolean;

  constructor(board: () => Box, isTappable: () => boolean, isChoosing: () => boolean) {
    this.#board = board;
    this.#isTappable = isTappable;
    this.#isChoosing = isChoosing;
  }

  readonly canZoom = $derived.by(
    () => this.width > 1 && this.#isTappable() && wholeScale(this.#board(), this) < LEAST_SCALE,
  );
  /** She has no hole to tap, so the whole board is shown, though too small to play on. */
  readonly isAfar = $derived.by(() => this.canZoom && !this.#isChoosing());
  /** She has one to tap, but has asked to see the whole board. */
  readonly isMap = $derived(this.canZoom && !this.isAfar && this.wantsWhole);
  readonly isZoomed = $derived(this.canZoom && !this.isAfar && !this.wantsWhole);

  readonly #framed = $derived.by(() => {
    const box = this.#board();
    return this.canZoom ? { ...box, y: box.y - HEADROOM, height: box.height + HEADROOM } : box;
  });

  readonly #close = $derived(frameAt(this.#framed, this, zoomedScale(this.#framed, this), this.#centre));

  readonly frame = $derived(
    this.isZoomed
      ? this.#close
      : frameAt(this.#framed, this, wholeScale(this.#framed, this), middleOf(this.#framed)),
  );

  /** The part of the board that is shown when zoomed in. */
  readonly seen = $derived(seenIn(this.#close, this));

  shows(hole: Point): boolean {
    const { x, y } = slideToShow(this.seen, hole);
    return !this.canZoom || Math.hypot(x, y) < 1;
  }

  centreOn({ x, y }: Point): void {
    this.#centre = { x, y };
  }

  /** Slides no further than it must to show this hole. */
  reveal(hole: Point): void {
    if (!this.shows(hole)) this.slide(slideToShow(this.seen, hole));
  }

  slide(by: Point): void {
    const { x, y } = middleOf(this.seen);
    this.#centre = { x: x + by.x, y: y + by.y };
  }
}
