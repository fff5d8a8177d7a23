/** A push this hard, in m/s², is no car's and no careless arm's. */
const JOLT = 14;
const JOLTS = 3;
const WITHIN_MS = 900;
const APART_MS = 80;

/**
 * Follows the shaking of the device, where it tells a page unasked and nothing hides the table.
 * Gives the function that stops it.
 */
export function onShake(onjolt: () => void, onshaken: () => void): () => void {
  let jolts: number[] = [];
  function feel({ acceleration }: DeviceMotionEvent): void {
    const [force, now] = [
      Math.hypot(acceleration?.x ?? 0, acceleration?.y ?? 0, acceleration?.z ?? 0),
      performance.now(),
    ];
    if (force < JOLT || now - (jolts.at(-1) ?? -Infinity) < APART_MS) return;
    if (document.querySelector('dialog[open], [data-cover]')) return;
    jolts = [...jolts.filter((at) => now - at < WITHIN_MS), now];
    onjolt();
    if (jolts.length >= JOLTS) onshaken();
  }
  addEventListener('devicemotion', feel);
  return () => removeEventListener('devicemotion', feel);
}
