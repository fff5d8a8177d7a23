/** A small finger slips this many pixels in an honest tap. */
export const SLIP = 20;
/** A finger that stays longer is resting. */
const LONGEST_TAP_MS = 1500;
/** A list glides on after a swipe, and the touch that stops it is no tap. */
const GLIDE_MS = 3000;
const STILL_MS = 100;

export interface Finger<T> {
  x: number;
  y: number;
  downAt: number;
  /** What was under it when it came down. */
  found: T;
}

/** Follows every finger on the glass by itself. A browser makes no click while another finger is down. */
export function watchFingers<T>(
  find: (target: Element) => T,
  ontap: (finger: Finger<T>, target: Element, event: TouchEvent) => void,
): void {
  const down = new Map<number, Finger<T>>();
  let [swipedAt, scrolledAt] = [-Infinity, -Infinity];

  function press({ changedTouches, timeStamp }: TouchEvent): void {
    const isGliding = timeStamp - swipedAt < GLIDE_MS && Math.abs(timeStamp - scrolledAt) < STILL_MS;
    for (const { identifier, clientX: x, clientY: y, target } of Array.from(changedTouches)) {
      down.delete(identifier);
      if (!isGliding && target instanceof Element)
        down.set(identifier, { x, y, downAt: timeStamp, found: find(target) });
    }
  }

  function move({ changedTouches, timeStamp }: TouchEvent): void {
    for (const { identifier, clientX, clientY } of Array.from(changedTouches)) {
      const finger = down.get(identifier);
      if (finger && Math.hypot(clientX - finger.x, clientY - finger.y) <= SLIP) continue;
      down.delete(identifier);
      swipedAt = timeStamp;
    }
  }

  function lift(event: TouchEvent): void {
    for (const { identifier, target } of Array.from(event.changedTouches)) {
      const finger = down.get(identifier);
      down.delete(identifier);
      const isTap = finger && event.type === 'touchend' && event.timeStamp - finger.downAt <= LONGEST_TAP_MS;
      if (isTap) ontap(finger, target as Element, event);
      else if (event.cancelable && !isField(target)) event.preventDefault();
    }
  }

  const watching = { capture: true, passive: true };
  addEventListener('touchstart', press, watching);
  addEventListener('touchmove', move, watching);
  addEventListener('touchcancel', lift, watching);
  addEventListener('touchend', lift, { capture: true, passive: false });
  addEventListener('scroll', ({ timeStamp }) => (scrolledAt = timeStamp), watching);
}

/** Typing and sliding are left to the browser. */
export function isField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('textarea, input:not([type=radio])');
}
