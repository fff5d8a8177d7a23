/** A family as a file. `docs/profiles.md` has its format. */
import * as v from 'valibot';
import { COLOURS } from '$shared/api/types';
import {
  childOf,
  FACT,
  GONE,
  isWithinLimits,
  SHEET_NAME,
  type Fact,
  type Sheets,
} from '$shared/facts/sheets';
import { sheetAt, sheetNames } from '$shared/facts/store.svelte';
import { HELPS, MOST_PROFILES } from '$shared/profiles';
import { everyIdOf } from '$shared/profiles/identity';
import { parseTraits, PROFILE_ID } from '$shared/profiles/profile';
import { COACH_LEVELS } from '$shared/saves';
import { tableOf } from '$shared/schemas';
import { openSave } from '$shared/storage';
import { addOldChild, OLD_RANK, PARTS, type Parts } from './old/parts';
import { MOST_WAITING, WAITING, type Waiting } from './waiting';

const KIND = 'ulov-profiles';
const FORMAT = 2;
export const MOST_MEGABYTES = 16;
/** As many as a table keeps. */
const MOST = { sheets: 5000, inASheet: 2000 };

/** In format 1. It has no fallbacks, since whoever brings a damaged file can save it again. */
const CHILD = v.object({
  id: PROFILE_ID,
  name: v.optional(v.string()),
  colour: v.picklist(COLOURS),
  help: v.optional(v.picklist(HELPS)),
  habits: v.optional(
    v.partial(v.object({ little: v.boolean(), coach: v.picklist(COACH_LEVELS), adds: v.boolean() })),
  ),
  parts: v.optional(tableOf(v.unknown()), {}),
});

const WHOLE = v.object({ sheets: tableOf(v.unknown()), games: v.optional(v.array(v.unknown()), []) });
const SHEET = tableOf(FACT);

/** Why a whole file cannot be opened. */
export type FileFault =
  'too-large' | 'too-many' | 'encoding' | 'unreadable' | 'record' | 'foreign' | 'newer' | 'empty';

/** A part that cannot be read. The rest of its file still can. */
interface Refused {
  /** Her name, or else her place in the file. */
  called: string;
  fault: 'damaged' | 'newer' | 'part';
  /** The key at fault. */
  key: string;
}

export interface Contents {
  sheets: Sheets;
  games: Waiting[];
  refused: Refused[];
}

/** Everything, or with `only` what is one child's. */
export function fileOf(games: Waiting[], only?: string): string {
  const ids = only && everyIdOf(only);
  const sheets = sheetNames().flatMap((name) => {
    const isHers = ([key]: [string, Fact]) =>
      !ids || ids.includes(childOf(name) ?? (name === 'same' ? key.split(' ')[0] : ''));
    const facts = [...sheetAt(name)!].filter(isHers);
    return facts.length > 0 ? [[name, Object.fromEntries(facts)]] : [];
  });
  return `${JSON.stringify({ kind: KIND, format: FORMAT, sheets: Object.fromEntries(sheets), games })}\n`;
}

function readOldChild(data: unknown, place: number, sheets: Map<string, Map<string, Fact>>): Refused[] {
  const traits = parseTraits(data);
  const refuse = (fault: Refused['fault'], key: string) => [
    { called: traits.name || `#${place + 1}`, fault, key },
  ];
  const { success, output, issues } = v.safeParse(CHILD, data);
  if (!success) return refuse('damaged', String(issues[0].path?.[0].key ?? 'id'));
  if ([...sheets.keys()].some((name) => childOf(name) === output.id)) return refuse('damaged', 'id');

  const parts: Record<string, unknown> = {};
  for (const [key, save] of Object.entries(output.parts)) {
    // To leave out what this version does not know would be to lose it, once the other device is wiped.
    if (!Object.hasOwn(PARTS, key)) return refuse('newer', key);
    const opened = openSave<unknown>(save, {
      version: 1,
      schema: PARTS[key as keyof Parts],
      fresh: () => null,
    });
    if (typeof opened === 'string') return refuse(opened === 'newer' ? 'newer' : 'damaged', key);
    parts[key] = opened.value;
  }
  addOldChild(sheets, { id: output.id, ...traits }, parts, place, OLD_RANK.file);
  return [];
}

function readFormat1({ children }: Record<string, unknown>): Contents | FileFault {
  if (!Array.isArray(children)) return 'unreadable';
  if (children.length > MOST_PROFILES) return 'too-many';
  const sheets = new Map<string, Map<string, Fact>>();
  return {
    sheets,
    games: [],
    refused: children.flatMap((child, place) => readOldChild(child, place, sheets)),
  };
}

function readFormat2(whole: Record<string, unknown>): Contents | FileFault {
  const { success, output } = v.safeParse(WHOLE, whole);
  if (!success) return 'unreadable';
  if (Object.keys(output.sheets).length > MOST.sheets) return 'too-many';
  const [sheets, refused] = [new Map<string, Map<string, Fact>>(), [] as Refused[]];
  for (const [name, data] of Object.entries(output.sheets)) {
    const parsed = v.safeParse(SHEET, data);
    const facts = parsed.success ? Object.entries(parsed.output) : undefined;
    const isSound =
      facts?.every(([key, fact]) => isWithinLimits(key, fact) && (name !== GONE || v.is(PROFILE_ID, key))) &&
      facts.length <= MOST.inASheet &&
      SHEET_NAME.test(name);
    if (isSound) sheets.set(name, new Map(facts));
    else refused.push({ called: '', fault: 'part', key: name });
  }
  const games: Waiting[] = [];
  for (const [at, data] of output.games.slice(0, MOST_WAITING).entries()) {
    const game = v.safeParse(WAITING, data);
    if (game.success) games.push(game.output);
    else refused.push({ called: '', fault: 'part', key: `games/${at + 1}` });
  }
  return { sheets, games, refused };
}

/** Changes nothing on this device. */
export async function readFile(file: Blob): Promise<Contents | FileFault> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) return 'too-large';
  try {
    // As a stream, a file that ends in the middle of a letter is only cut short.
    const text = new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer(), { stream: true });
    const whole: Record<string, unknown> = { ...JSON.parse(text) };
    const { kind, format } = whole;
    if (kind !== KIND) return 'moves' in whole ? 'record' : 'foreign';
    if (typeof format === 'number' && format > FORMAT) return 'newer';
    const contents =
      format === 1 ? readFormat1(whole) : format === FORMAT ? readFormat2(whole) : 'unreadable';
    if (typeof contents === 'string') return contents;
    return contents.sheets.size + contents.games.length + contents.refused.length > 0 ? contents : 'empty';
  } catch (error) {
    return error instanceof TypeError ? 'encoding' : 'unreadable';
  }
}
