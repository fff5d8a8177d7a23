/** Runs `action` inside every tap and key press, the only moments when a browser lets audio start. */
export function onGesture(action: () => void): void {
  for (const type of ['click', 'keydown']) {
    addEventListener(type, action, { capture: true, passive: true });
  }
}
