import type { Params } from '../text';

/** The same params, with each one called `name`, `names`, `otherName` and the like replaced. */
export function withoutNameParams(params: Params, neutral: string): Params {
  return Object.fromEntries(
    Object.entries(params).map(([key, value]) => [key, /name/i.test(key) ? neutral : value]),
  );
}

/** The same text, with each of these names replaced where it stands as a whole word. */
export function withoutNames(text: string, names: readonly string[], neutral: string): string {
  const patterns = names
    .map((name) => name.trim())
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  if (patterns.length === 0) return text;
  const anyName = new RegExp(`(^|[^\\p{L}\\p{N}])(?:${patterns.join('|')})(?![\\p{L}\\p{N}])`, 'gu');
  return text.replace(anyName, (_, before: string) => before + neutral);
}
