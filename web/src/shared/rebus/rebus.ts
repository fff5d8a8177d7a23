/**
 * The guide's sentences in pictures, for a child who can neither read them nor hear them. A rebus has the id
 * and the variables of its sentence, in a Fluent file of its own. `docs/art.md` has the notation.
 */
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { toVariables, type Params } from '../text';
import anyTable from './table.ftl?raw';

export interface Word {
  /** A sign stands between pictures. */
  sign?: string;
  sprite?: string;
  number?: number;
  /** How many of the sprite. */
  count?: number;
  mark?: string;
}

const SIGNS: Record<string, string | undefined> = { '>': 'then', '+': 'and', '=': 'is', '?': 'ask' };

const bundle = new FluentBundle('en', { useIsolating: false });

export function addRebuses(source: string): void {
  bundle.addResource(new FluentResource(source), { allowOverrides: true });
}

addRebuses(anyTable);

/** `@` in it stands for `picture`. Nothing, if the sentence's one picture says it all. */
export function rebusOf(id: string, params: Params = {}, picture?: string): Word[] | undefined {
  const pattern = (
    bundle.getMessage(id) ?? (id.startsWith('error-') ? bundle.getMessage('rebus-grown-up') : null)
  )?.value;
  if (!pattern) return undefined;
  const errors: Error[] = [];
  const text = bundle.formatPattern(pattern, toVariables(params), errors);
  for (const error of errors) console.error(`Rebus "${id}": ${error.message}`);
  return text.split(' ').map((word) => wordOf(word.replace('@', picture ?? 'common/hand')));
}

function wordOf(text: string): Word {
  if (SIGNS[text]) return { sign: `signs/${SIGNS[text]}` };
  const [, mark, count, thing] = /^(?:(tap|no|yes|more):)?(?:(\d+)\*)?(.+)$/.exec(text.replace(',', ''))!;
  if (/^\d+$/.test(thing)) return { mark, number: Number(thing) };
  return { mark, sprite: thing, count: Number(count ?? 1) };
}
