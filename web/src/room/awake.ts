import { onGesture } from '$shared/input';

/** Keeps the screen on while a table is open. Gives the function that stops. */
export function keepAwake(): () => void {
  // Plain HTTP has no wake lock. In an app on the home screen of iOS before 18.4, it is granted and does nothing.
  const isInstalledOnIos = (navigator as { standalone?: boolean }).standalone;
  return 'wakeLock' in navigator && !isInstalledOnIos ? byLock() : byFilm();
}

function byLock(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  function request(): void {
    // A hidden page loses its lock.
    if (!document.hidden) lock = navigator.wakeLock.request('screen').catch(() => undefined);
  }
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.then((held) => held?.release());
  };
}

/** A screen stays on while a film with sound plays. This one is empty and silent, and starts at a tap. */
function byFilm(): () => void {
  const film = document.createElement('video');
  film.playsInline = true;
  // iOS lets the screen sleep during a film that loops, so this one is wound back before it can end.
  film.ontimeupdate = () => film.currentTime > 0.5 && (film.currentTime = 0);
  void import('nosleep.js/src/media.js').then(
    ({ default: { mp4, webm } }) => (film.src = film.canPlayType('video/mp4') ? mp4 : webm),
    () => {},
  );
  const stop = onGesture(() => film.src && film.paused && film.play().catch(() => {}));
  return () => {
    stop();
    film.pause();
  };
}
