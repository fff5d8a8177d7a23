/** Answers for the engine while it starts, from the tables that were kept, and keeps them once it runs. */
import { baseAddress, bearer, type Hello, type Snapshot, type Transport } from '$shared/api';
import { forgetTables, keepTable, keptTable, keptTables, type KeptTable } from './kept-tables';
import { waking } from './waking.svelte';

type Held = Pick<KeptTable, 'tokens' | 'holdings'>;

const ABOUT_A_ROOM = /^\/api(?:\/owner)?\/rooms\/(\w+)(?:\/(\w+))?$/;
const CHANGES = ['moves', 'undo', 'bots'];
const STALE = JSON.stringify({ code: 'stale-rev', params: {}, reason: null });

const positionOf = ({ rev, players, view, moves }: Snapshot) => JSON.stringify([rev, players, view, moves]);

/** A secret is told only to the seat that it was told to before, so the page's cover works as it always does. */
function viewFor({ tokens, holdings, shown, onlooker }: KeptTable, { token }: Hello): Snapshot | undefined {
  const you = holdings.seats[tokens.indexOf(token ?? '')] ?? null;
  return !shown.secret || shown.you === you || shown.you === null ? shown : onlooker;
}

export function withHeadStart(engine: Transport): Transport {
  const held = new Map<string, Held>();
  /** For each room that is on show as it was kept: whether the engine finds that it stands so still. */
  const verdicts = new Map<string, Promise<boolean>>();

  const early = (code: string) => (waking.isUnderWay ? keptTable(code) : undefined);

  async function look(code: string, token?: string): Promise<Snapshot | undefined> {
    const request = new Request(`${baseAddress()}/api/rooms/${code}`, { headers: bearer(token) });
    const answer = await engine.fetch(request);
    return answer.ok ? answer.json() : undefined;
  }

  async function stillStands({ tokens, holdings, shown }: KeptTable): Promise<boolean> {
    const token = shown.you === null ? undefined : tokens[holdings.seats.indexOf(shown.you)];
    const now = await look(shown.code, token);
    if (now && positionOf(now) === positionOf(shown)) return true;
    if (!now) forgetTables((code) => code === shown.code);
    return false;
  }

  async function askHoldings(code: string, request: Request): Promise<Response> {
    const tokens = request.headers.get('Authorization')?.replace('Bearer ', '').split(',') ?? [];
    const kept = early(code);
    const answer =
      String(kept?.tokens) === String(tokens)
        ? new Response(JSON.stringify(kept!.holdings))
        : await engine.fetch(request);
    if (!answer.ok) return answer;
    const holdings = await answer.json();
    if (tokens.length > 0) held.set(code, { tokens, holdings });
    return new Response(JSON.stringify(holdings));
  }

  async function keep(shown: Snapshot, mayBeCovered: boolean): Promise<void> {
    const seats = held.get(shown.code);
    if (shown.over || shown.names.includes(null)) return forgetTables((code) => code === shown.code);
    if (!seats || !waking.isSaving) return;
    keepTable({ ...seats, shown });
    if (!mayBeCovered || !shown.secret || shown.you === null) return;
    const onlooker = await look(shown.code);
    const kept = keptTable(shown.code);
    if (kept && kept.shown.rev === onlooker?.rev) keepTable({ ...kept, onlooker });
  }

  /** Before, as the page may close first; and after, as an open table may have been kept meanwhile. */
  function forgetting(isDoomed: (code: string) => boolean, request: Request): Promise<Response> {
    forgetTables(isDoomed);
    return engine.fetch(request).finally(() => forgetTables(isDoomed));
  }

  return {
    ...engine,

    keptGames: () =>
      waking.isUnderWay ? keptTables().map(({ shown }) => ({ ...shown, in_class: false })) : [],

    async fetch(request) {
      const target = request.url.slice(baseAddress().length);
      const [, code, part] = ABOUT_A_ROOM.exec(target) ?? [];
      if (target === '/api/names') return forgetting(() => true, request);
      if (code && !part && request.method === 'DELETE') return forgetting((each) => each === code, request);
      if (part === 'holdings') return askHoldings(code, request);
      if (CHANGES.includes(part) && verdicts.has(code)) {
        if (part !== 'bots') waking.hasTap = true;
        if (!(await verdicts.get(code))) return new Response(STALE, { status: 409 });
      }
      return engine.fetch(request);
    },

    listen(code, first, listener) {
      const kept = early(code);
      let isOpen = true;
      let mayBeCovered = first.token === null;
      const line = engine.listen(code, first, {
        ...listener,
        message(message) {
          listener.message(message);
          if (message.type !== 'snapshot') return;
          if (!kept) verdicts.delete(code);
          void keep(message, mayBeCovered);
        },
      });

      function tellKept(hello: Hello): void {
        const view = kept && waking.isUnderWay && viewFor(kept, hello);
        if (view) queueMicrotask(() => isOpen && listener.message(view));
      }

      if (kept) {
        waking.hasTap = false;
        const verdict = stillStands(kept);
        verdicts.set(code, verdict);
        void verdict.then((isTrue) => isTrue || (isOpen && listener.restart?.()));
      }
      tellKept(first);
      return {
        ...line,
        hello(hello) {
          mayBeCovered ||= hello.token === null;
          line.hello(hello);
          tellKept(hello);
        },
        close() {
          isOpen = false;
          line.close();
        },
      };
    },
  };
}
