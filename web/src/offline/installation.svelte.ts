interface InstallPrompt extends Event {
  prompt(): Promise<void>;
}

/** How far the app is from working with no network. */
class Installation {
  stage = $state<'checking' | 'packing' | 'ready' | 'insecure' | 'failed'>('checking');
  percent = $state(0);
  /** A newer version that is fetched whole, and waits. */
  update = $state.raw<ServiceWorker | null>(null);
  /** Set where the browser lets a page offer to install itself. */
  installPrompt = $state.raw<InstallPrompt | null>(null);

  /** Resolves when the app's files are kept, or when it is clear that they will not be. */
  async start(): Promise<void> {
    addEventListener('beforeinstallprompt', (event) => (this.installPrompt = event as InstallPrompt));
    addEventListener('appinstalled', () => (this.installPrompt = null));
    if (!isSecureContext) return void (this.stage = 'insecure');
    try {
      // With no network, registering again may fail though all is kept.
      const kept = await navigator.serviceWorker.getRegistration();
      const isOurs = kept?.active && kept.scope === new URL('.', location.href).href;
      const registration = isOurs ? kept : await navigator.serviceWorker.register('service-worker.js');
      if (!registration.active) await this.#download(registration);
      this.stage = 'ready';
      this.#watchForUpdates(registration);
    } catch {
      this.stage = 'failed';
    }
  }

  /** Reloads into the new version. False while another tab is open, where a game may be going on. */
  async startUpdate(): Promise<boolean> {
    const { port1, port2 } = new MessageChannel();
    const isStarted = new Promise<boolean>((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    this.update?.postMessage('start', [port2]);
    return isStarted;
  }

  #download(registration: ServiceWorkerRegistration): Promise<void> {
    this.stage = 'packing';
    new BroadcastChannel(`ulov-download ${registration.scope}`).onmessage = ({ data }) =>
      (this.percent = data);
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
