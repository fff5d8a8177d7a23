import { problemOf, type Problem } from '../api';
import { unfinished } from '../unfinished';
import {
  addEdition,
  hasUnsavedChanges,
  keepEdition,
  ownEdition,
  type OwnEdition,
  type Accepted,
  type Table,
} from './editions';
import { verdictOn, type Limits } from './requests';
import { withItsFormat } from './rulings';

const CHECK_AFTER_MS = 200;
const MOST_UNDONE = 200;

const undoable = (id: string) => unfinished<{ known: string; history: Table[] }>(`undo-${id}`);

/** An edition being edited. Every change is kept in the browser at once, and then shown to the engine. */
export class Draft<T extends Table = Table> {
  /** It changes if another tab has changed the same edition: this one then goes on as a copy. */
  id: string;
  readonly limits: Limits;
  table: T;
  saved: Accepted | null;
  faults = $state.raw<Problem[]>([]);
  warnings = $state.raw<Problem[]>([]);
  /** Why the engine could not be asked. */
  trouble = $state.raw<Problem | null>(null);

  #history = $state.raw<T[]>([]);
  /** The edition as this tab last read or wrote it. */
  #known: string;
  #typingIn: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor({ id, draft, saved }: OwnEdition, limits: Limits) {
    this.id = $state(id);
    this.#known = JSON.stringify([draft, saved]);
    const left = undoable(id).read();
    if (left?.known === this.#known) this.#history = left.history as T[];
    this.limits = limits;
    this.table = $state.raw(draft as T);
    this.saved = $state.raw(saved);
    void this.#check();
  }

  get isChanged(): boolean {
    return hasUnsavedChanges({ draft: this.table, saved: this.saved });
  }

  get canUndo(): boolean {
    return this.#history.length > 0;
  }

  /** The faults of a key such as `fish.small`, or of a whole table and the keys in it, such as `fish`. */
  faultsWithin(key: string): Problem[] {
    return this.faults.filter(({ params }) => `${params.key}.`.startsWith(`${key}.`));
  }

  faultAt(key: string): Problem | undefined {
    return this.faults.find(({ params }) => params.key === key);
  }

  /** Changes a copy of the table. Keystrokes in one field, named by `typingIn`, are undone together. */
  edit(change: (table: T) => void, typingIn?: string): void {
    const table = JSON.parse(JSON.stringify(this.table)) as T;
    change(table);
    this.#replace(withItsFormat(table), typingIn);
  }

  undo(): void {
    const table = this.#history.at(-1);
    if (!table) return;
    this.#history = this.#history.slice(0, -1);
    this.#typingIn = undefined;
    this.#show(table);
  }

  revert(): void {
    if (this.saved) this.#replace(this.saved.table as T);
  }

  /** The table as it is now, if the engine accepts it. */
  async accepted(): Promise<Accepted | null> {
    const { table } = this;
    const mostPlayers = await this.#check();
    return mostPlayers ? { table, mostPlayers } : null;
  }

  /** False if the browser could not keep it. */
  save(accepted: Accepted): boolean {
    this.saved = accepted;
    return this.#keep();
  }

  #replace(table: T, typingIn?: string): void {
    if (!typingIn || typingIn !== this.#typingIn)
      this.#history = [...this.#history, this.table].slice(-MOST_UNDONE);
    this.#typingIn = typingIn;
    this.#show(table);
  }

  #show(table: T): void {
    this.table = table;
    this.#keep();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#check(), CHECK_AFTER_MS);
  }

  #keep(): boolean {
    const there = ownEdition(this.id);
    if (there && JSON.stringify([there.draft, there.saved]) !== this.#known) {
      const copy = addEdition(this.table, this.saved);
      [this.id, this.table, this.saved] = [copy.id, copy.draft as T, copy.saved];
    }
    this.#known = JSON.stringify([this.table, this.saved]);
    undoable(this.id).keep({ known: this.#known, history: this.#history });
    return keepEdition({ id: this.id, draft: this.table, saved: this.saved });
  }

  /** How many the table seats; 0 if it has a fault, or could not be checked. */
  async #check(): Promise<number> {
    clearTimeout(this.#timer);
    const { table } = this;
    try {
      const verdict = await verdictOn(table);
      if (table === this.table)
        [this.faults, this.warnings, this.trouble] = [verdict.faults, verdict.warnings, null];
      return verdict.most_players;
    } catch (error) {
      this.trouble = problemOf(error);
      return 0;
    }
  }
}
