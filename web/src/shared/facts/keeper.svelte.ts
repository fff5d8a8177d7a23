/** The table that keeps this browser's family, if one does, and the rounds that keep the two in step. */
import * as v from 'valibot';
import {
  api,
  ask,
  baseAddress,
  bearer,
  isRefusal,
  isServed,
  NO_CONNECTION,
  problemOf,
  ApiError,
} from '../api';
import type { Problem, Schema } from '../api';
import { randomId } from '../id';
import { fields, FLAG, TEXT_OR_NULL } from '../schemas';
import { stored } from '../storage';
import { onFactsChange } from './store.svelte';
import type { Exchange } from './sync';

/** Changes that come close together share a request. */
const GATHER_MS = 200;
const TICK_MS = 2000;
/** How many ticks pass between two rounds. */
const TICKS = { asking: 1, kept: 2, away: 8 };
const PATIENCE_MS = 60_000;

const SAVED = fields({
  /** A hosted family's secret, or this device's own token at a home computer. */
  token: TEXT_OR_NULL,
  /** The address of the table that kept the family when it was last asked. The offline app beside it needs that. */
  table: TEXT_OR_NULL,
  isHome: FLAG,
});

const saved = stored('keeper', { version: 1, schema: SAVED, fresh: () => v.parse(SAVED, {}) });

function deviceKind(): Schema['Device']['kind'] {
  if (navigator.maxTouchPoints === 0) return 'computer';
  return Math.min(screen.width, screen.height) < 500 ? 'phone' : 'tablet';
}

/** The offline app's own requests go to its worker, but these never do. */
function options(token = saved.read().token, table = isServed() ? baseAddress() : saved.read().table!) {
  const asking = new AbortController();
  setTimeout(() => asking.abort(), PATIENCE_MS);
  const send = (request: Request) => fetch(request);
  return { baseUrl: table, fetch: send, headers: bearer(token), signal: asking.signal };
}

export const exchangeWith =
  (token?: string, table?: string): Exchange =>
  (body) =>
    ask(api.POST('/api/family/sync', { ...options(token, table), body }));

class Keeper {
  /** What the table last said, or while it cannot be reached, what it said on an earlier visit. */
  keeping = $state.raw<Schema['Keeping'] | null>(null);
  /** Why the table may lack something that this device has. */
  problem = $state.raw<Problem | null>(null);

  #isGreeted = false;
  #askers = 0;
  #round: Promise<void> = Promise.resolve();
  #isDue = false;
  #ticks = 0;
  #afterRound: () => void = () => {};

  /** This device is at a home computer's table, and is not its family's. Reactive. */
  get isVisiting(): boolean {
    return !!this.keeping?.is_home && !this.keeping.is_kept;
  }

  /** What another device needs to reach a hosted family. Reactive. */
  get link(): { secret: string; table: string } | undefined {
    const { token, table } = saved.read();
    return this.keeping?.is_kept && !this.keeping.is_home ? { secret: token!, table: table! } : undefined;
  }

  start(afterRound: () => void): void {
    const { table, isHome } = saved.read();
    if (table)
      this.keeping = { is_home: isHome, is_owner: false, is_kept: true, number: null, keep_days: null };
    this.#afterRound = afterRound;
    let gathering: ReturnType<typeof setTimeout>;
    onFactsChange(() => {
      clearTimeout(gathering);
      gathering = setTimeout(() => void this.look(), GATHER_MS);
    });
    setInterval(() => this.#tick(), TICK_MS);
    // Leaving the page must not wait for the timer, and coming back finds what others have done.
    document.addEventListener('visibilitychange', () => void this.look());
    addEventListener('online', () => void this.look());
    saved.watch(() => void this.#greetAgain());
    void this.look();
  }

  /** One round, after any that is under way. */
  look(): Promise<void> {
    if (!this.#isDue) this.#round = this.#round.then(() => this.#makeRound());
    this.#isDue = true;
    return this.#round;
  }

  /** Until the function that it gives is called, a visiting device is on the owner's list of those that wait. */
  askToJoin(): () => void {
    this.#askers++;
    void this.look();
    return () => this.#askers--;
  }

  async beginKeeping(): Promise<void> {
    await this.follow((await ask(api.POST('/api/family', options()))).secret, baseAddress());
  }

  follow(secret: string, table: string): Promise<void> {
    saved.write({ token: secret, table, isHome: false });
    return this.#greetAgain();
  }

  /** A home computer then begins its copy afresh. */
  async endKeeping(): Promise<void> {
    await ask(api.DELETE('/api/family', options())).catch(
      (error) => isRefusal(error, 'family-not-kept') || Promise.reject(error),
    );
    await this.#greetAgain();
  }

  #greetAgain(): Promise<void> {
    this.#isGreeted = false;
    return this.look();
  }

  #tick(): void {
    const isAsking = this.isVisiting && this.#askers > 0;
    const state = this.problem ? 'away' : this.keeping?.is_kept ? 'kept' : isAsking && 'asking';
    if (state && !document.hidden && ++this.#ticks >= TICKS[state]) void this.look();
  }

  async #makeRound(): Promise<void> {
    this.#isDue = false;
    this.#ticks = 0;
    try {
      if (isServed() || saved.read().table) await this.#meetTable();
      this.problem = null;
    } catch (error) {
      this.problem = problemOf(error);
    }
    this.#afterRound();
  }

  async #meetTable(): Promise<void> {
    if (!this.#isGreeted) await this.#greet();
    if (this.isVisiting && this.#askers > 0) await this.#greet(deviceKind());
    if (!this.keeping?.is_kept) return;
    const { sync } = await import('./sync').catch(() => Promise.reject(new ApiError(NO_CONNECTION, 0)));
    await sync(exchangeWith()).catch((error) =>
      isRefusal(error, 'family-not-kept') ? this.#greet() : Promise.reject(error),
    );
  }

  async #greet(kind?: Schema['Device']['kind']): Promise<void> {
    if (kind && !saved.read().token) saved.write({ ...saved.read(), token: randomId() });
    const [before, request] = [saved.read(), options()];
    const keeping = await ask(api.POST('/api/family/hello', { ...request, body: { asks_as: kind } }));
    if (saved.read().token !== before.token) return this.#greet(kind);
    const now = { ...before, table: keeping.is_kept ? request.baseUrl : null, isHome: keeping.is_home };
    if (now.table !== before.table) saved.write(now);
    [this.keeping, this.#isGreeted] = [keeping, true];
  }
}

export const keeper = new Keeper();
