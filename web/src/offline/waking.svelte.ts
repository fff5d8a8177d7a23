/** How far the engine on this device is from running. A served page has none, so there it is never under way. */
class Waking {
  isUnderWay = $state(false);
  /** From 0 to 1, by the work that has been done. */
  share = $state(0);
  /** A move has been made at a kept table, and waits for the engine. */
  hasTap = $state(false);
  /** False once the browser has refused a database, so that games last only as long as the page. */
  isSaving = $state(true);

  /** The service worker and the engine both tell of the download, so the further of the two counts. */
  reach(share: number): void {
    this.share = Math.max(this.share, Math.min(share, 1));
  }
}

export const waking = new Waking();
