export type StorageProblem = 'forbidden' | 'full' | 'corrupt' | 'newer';

export interface Format<T> {
  version: number;
  /** The value when nothing usable is saved. */
  fresh: () => T;
  /** Checks data saved under this or an earlier version. Throws or gives `undefined` if it is unusable. */
  parse: (data: unknown, version: number) => T | undefined;
}

export interface Stored<T> {
  read(): T;
  /** False when the value could not be saved; `read` still gives it until the page closes. */
  write(value: T): boolean;
  /** Reads again before writing, so that what another tab saved is kept. */
  update(change: (value: T) => T): boolean;
}

const problems = new Set<StorageProblem>();
const listeners = new Set<(problem: StorageProblem) => void>();

/** Tells the listener of each kind of problem once, those already met included. */
export function onStorageProblem(listener: (problem: StorageProblem) => void): () => void {
  listeners.add(listener);
  problems.forEach((problem) => listener(problem));
  return () => listeners.delete(listener);
}

function report(problem: StorageProblem): void {
  if (problems.has(problem)) return;
  problems.add(problem);
  // Storage may be read while a component is drawn, when a listener must not change state.
  listeners.forEach((listener) => queueMicrotask(() => listener(problem)));
}

function getText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    report('forbidden');
    return null;
  }
}

function setText(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch (error) {
    report(error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'forbidden');
    return false;
  }
}

function decode<T>(text: string, format: Format<T>): { value: T } | 'corrupt' | 'newer' {
  try {
    const { version, data } = JSON.parse(text) as { version: unknown; data: unknown };
    if (typeof version !== 'number') return 'corrupt';
    if (version > format.version) return 'newer';
    const value = format.parse(data, version);
    return value === undefined ? 'corrupt' : { value };
  } catch {
    return 'corrupt';
  }
}

/** One JSON value in localStorage, under `ulov.NAME`. No method throws when storage fails. */
export function stored<T>(name: string, format: Format<T>): Stored<T> {
  const key = `ulov.${name}`;
  let unsaved: { value: T } | null = null;

  function load(): { value: T } | 'newer' | null {
    const text = getText(key);
    if (text === null) return null;
    const saved = decode(text, format);
    if (typeof saved === 'string') report(saved);
    if (saved !== 'corrupt') return saved;
    // It may hold the only key to a seat, so it is put aside before anything overwrites it.
    setText(`${key}.corrupt`, text);
    return null;
  }

  function read(): T {
    const saved = unsaved ?? load();
    return saved === null || saved === 'newer' ? format.fresh() : saved.value;
  }

  function write(value: T): boolean {
    const saved =
      load() !== 'newer' && setText(key, JSON.stringify({ version: format.version, data: value }));
    unsaved = saved ? null : { value };
    return saved;
  }

  return { read, write, update: (change) => write(change(read())) };
}

/** A saved set of names, which only grows. */
export function storedNames(key: string): { has(name: string): boolean; add(name: string): void } {
  const names = stored<string[]>(key, {
    version: 1,
    fresh: () => [],
    parse: (data) => (Array.isArray(data) ? data.filter((name) => typeof name === 'string') : undefined),
  });
  const has = (name: string) => names.read().includes(name);
  return { has, add: (name) => void (has(name) || names.update((all) => [...all, name])) };
}
