import { isOldBrowser } from '$shared/old';
import { unfinished } from '$shared/unfinished';
import { channel, REACHED, tell } from './protocol';
import { waking } from './waking.svelte';

const ANSWER_MS = 3000;
const RETRY_MS = 10_000;
/** A slow server may still be drawing the kits, which then come a little later. */
const KITS_MS = 30_000;
const healed = unfinished<number>('healed');

type Stage = 'checking' | 'packing' | 'ready' | 'insecure' | 'failed' | 'old' | 'file' | 'cut';

interface InstallPrompt extends Event {
  prompt(): Promise<void>;
}

/** How far the app is from working with no network. */
class Installation {
  #stage = $state<Stage>('checking');
  percent = $state(0);
  readonly #isOld = isOldBrowser();
  #isEngineBroken = false;
  #isKept = false;
  #keepKits!: (worker: ServiceWorker) => Promise<void>;
  /** A newer version that is fetched whole, and waits. */
  update = $state.raw<ServiceWorker | null>(null);
  /** Set where the browser lets a page offer to install itself. */
  installPrompt = $state.raw<InstallPrompt | null>(null);

  /** That games will be lost matters more than anything but that there can be none. */
  get stage(): Stage | 'unsaved' {
    return waking.isSaving || ['old', 'cut'].includes(this.#stage) ? this.#stage : 'unsaved';
  }

  /** Resolves when the app's files are kept, or when it is clear that they will not be. */
  async start(keepKits: (worker: ServiceWorker) => Promise<void>): Promise<void> {
    this.#keepKits = keepKits;
    addEventListener('beforeinstallprompt', (event) => (this.installPrompt = event as InstallPrompt));
    addEventListener('appinstalled', () => (this.installPrompt = null));
    if (!isSecureContext) return void (this.#stage = 'insecure');
    // WebKit has been seen never to answer. The games must not wait for that.
    const unanswered = new Promise<void>((resolve) =>
      setTimeout(() => this.#stage === 'checking' && resolve(), ANSWER_MS),
    );
    await Promise.race([this.#keep(), unanswered]);
  }

  /** Gives the code of the reason. A download that does not run is thrown away, if another can be had. */
  noteBrokenEngine(): string {
    this.#isEngineBroken = true;
    if (this.#isOld) this.#stage = 'old';
    else if (this.#isKept) void this.#heal().catch(() => (this.#stage = 'failed'));
    return this.#isOld ? 'engine-too-old' : 'engine-failed';
  }

  /** The one file has nothing to keep. */
  noteFile(): void {
    this.#stage = 'file';
  }

  noteBrokenFile(): string {
    this.#stage = this.#isOld ? 'old' : 'cut';
    return this.#isOld ? 'engine-too-old' : 'file-cut';
  }

  /** Games are in another store, and stay. */
  async #heal(): Promise<void> {
    const isFresh = Date.now() - (healed.read() ?? 0) < 6 * RETRY_MS;
    if (isFresh || !(await fetch('service-worker.js', { cache: 'no-store' })).ok) throw new Error('Not now.');
    healed.keep(Date.now());
    const registration = await navigator.serviceWorker.getRegistration();
    const scope = new URL('.', location.href).href;
    if (registration?.scope === scope) await registration.unregister();
    for (const name of await caches.keys()) if (name.endsWith(scope)) await caches.delete(name);
    location.reload();
  }

  async #keep(): Promise<void> {
    try {
      // With no network, registering again may fail though all is kept.
      const kept = await navigator.serviceWorker.getRegistration();
      const isOurs = kept?.active && kept.scope === new URL('.', location.href).href;
      const registration = isOurs ? kept : await navigator.serviceWorker.register('service-worker.js');
      if (!registration.active) await this.#download(registration);
      // The engine found no files, and now they are here.
      if (this.#isEngineBroken && !this.#isOld) return location.reload();
      this.#isKept = true;
      // The games need not wait for the kits, but the first "ready" does.
      const kits = this.#keepKits(registration.active!);
      const ready = () => {
        if (this.#stage === 'packing') this.#stage = 'ready';
      };
      void kits.then(ready);
      setTimeout(ready, KITS_MS);
      if (this.#stage !== 'packing') this.#stage = 'ready';
      this.#watchForUpdates(registration);
    } catch {
      this.#stage = 'failed';
      if ('serviceWorker' in navigator) setTimeout(() => void this.#keep(), RETRY_MS);
    }
  }

  /** Reloads into the new version. False while another tab is open, where a game may be going on. */
  async startUpdate(): Promise<boolean> {
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    return tell(this.update!, 'start');
  }

  #download(registration: ServiceWorkerRegistration): Promise<void> {
    this.#stage = 'packing';
    channel(`ulov-download ${registration.scope}`)?.addEventListener('message', ({ data }) => {
      this.percent = data;
      waking.reach((REACHED.fetched * data) / 100);
    });
    const worker = (registration.installing ?? registration.waiting)!;
    return new Promise((resolve, reject) =>
      worker.addEventListener('statechange', () => {
        if (worker.state === 'activated') resolve();
        if (worker.state === 'redundant') reject(new Error('The download failed.'));
      }),
    );
  }

  #watchForUpdates(registration: ServiceWorkerRegistration): void {
    const look = () => (this.update = registration.waiting);
    const follow = () => registration.installing?.addEventListener('statechange', look);
    look();
    follow();
    registration.addEventListener('updatefound', follow);
    // An installed app may stay open for weeks, and a browser looks for a new version only when it loads.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden && navigator.onLine) registration.update().catch(() => {});
    });
  }
}

export const installation = new Installation();
