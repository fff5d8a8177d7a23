import { api, ask, problemOf, type Problem, type Schema } from '$shared/api';
import type { Table } from '$shared/editor/editions';

/** A tryout, asked for batch after batch until it is over or stopped. */
export class Run {
  findings = $state.raw<Schema['Findings'] | null>(null);
  trouble = $state.raw<Problem | null>(null);
  #isStopped = false;

  get isOver(): boolean {
    return this.findings?.progress === 1;
  }

  async play(
    edition: Table,
    players: number,
    house: { help: number; together: number | null },
  ): Promise<void> {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    try {
      while (!this.#isStopped && !this.isOver) {
        const body = { edition, players, seed, ...house, tally: this.findings?.tally };
        this.findings = await ask(api.POST('/api/workshop/try', { body }));
      }
    } catch (error) {
      this.trouble = problemOf(error);
    }
  }

  stop(): void {
    this.#isStopped = true;
  }
}
