/** Keeps the screen on while a table is open, where the browser allows it. Gives the function that stops. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  function request(): void {
    // Plain HTTP has no wake lock, and a hidden page loses its own.
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  }
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.then((held) => held?.release());
  };
}
