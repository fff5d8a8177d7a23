import { api, ask, bearer, problemOf, type Problem, type Schema } from '$shared/api';
import { attempt } from '$shared/attempt';
import { openLink, RESULT_LINK } from '../../../homework/links';
import { ownPage } from '../../../party/visitor';
import type { Leader } from '../leader';
import { addWaiting, asText, waitingIn } from './finding';

export type Report = Schema['HomeworkReport'];
export type Receipt = Schema['Receipt'];

const LONGEST_DESK = 200;

/** So that parallel classes' links are not mixed up. Families may read it, so it never has the class's code. */
export const forClass = (name: string | null, words: string): string => (name ? `${name} · ${words}` : words);

export const envelopesOf = (receipts: Receipt[]): string[] => receipts.map(({ envelope }) => envelope);

/** A class's homework, and the teacher's requests about it. It is not in her view, which every throw sends anew. */
export class Homeworks {
  /** The newest comes first. */
  reports = $state.raw<Report[]>();
  /** What became of the results that she has brought on this screen, the latest first. */
  receipts = $state.raw<Receipt[]>([]);
  /** Why the last paste gave none. */
  problem = $state.raw<Problem>();

  readonly #leader: Leader;

  constructor(leader: Leader) {
    this.#leader = leader;
  }

  load(): Promise<boolean> {
    return attempt(async () => {
      const reports = await this.#leader.line.send((signal) =>
        ask(api.GET('/api/classes/{code}/homework', this.#options({}, signal))),
      );
      this.reports = [...reports].reverse();
    });
  }

  /** With the results that were brought here before, and have not been placed. */
  open(): Promise<unknown> {
    const waiting = waitingIn(this.#leader.code).read();
    return waiting?.length ? this.handIn(asText(waiting)) : this.load();
  }

  set(homework: string, stops: string[]): Promise<boolean> {
    const desk = ownPage();
    const body = { stops, desk: desk && desk.length <= LONGEST_DESK ? desk : undefined };
    return this.#change((signal) =>
      ask(
        api.PUT('/api/classes/{code}/homework/{homework}', { ...this.#options({ homework }, signal), body }),
      ),
    );
  }

  withdraw(homework: string): Promise<boolean> {
    this.receipts = this.receipts.filter((each) => each.homework !== homework);
    return this.#change((signal) =>
      ask(api.DELETE('/api/classes/{code}/homework/{homework}', this.#options({ homework }, signal))),
    );
  }

  async handIn(text: string, pupil?: number): Promise<void> {
    try {
      const body = { text, pupil };
      const receipts = await this.#leader.line.send((signal) =>
        ask(api.POST('/api/classes/{code}/hand-ins', { ...this.#options({}, signal), body })),
      );
      const isNew = ({ envelope }: Receipt) => receipts.every((each) => each.envelope !== envelope);
      this.receipts = [...receipts, ...this.receipts.filter(isNew)];
      this.problem = undefined;
      const unsure = receipts.filter(({ fate }) => fate === 'unsure');
      addWaiting(this.#leader.code, envelopesOf(unsure), envelopesOf(receipts));
    } catch (error) {
      this.problem = problemOf(error);
    }
    await this.load();
  }

  /** Her answer holds for this sender's other results too. */
  async name({ envelope, sender }: Receipt, pupil: number): Promise<void> {
    await this.handIn(envelope, pupil);
    const hers = this.receipts.filter((each) => each.sender === sender && each.fate === 'unsure');
    if (hers.length && !this.problem) await this.handIn(asText(envelopesOf(hers)));
  }

  /** She sent this class the link of another. It becomes this one's homework too. */
  async adopt(receipts: Receipt[]): Promise<void> {
    for (const { envelope, homework } of receipts) {
      const result = openLink(RESULT_LINK, envelope);
      const isSet = this.reports?.some(({ id }) => id === homework);
      if ('id' in result && !isSet && !(await this.set(result.id, result.stops))) return;
    }
    await this.handIn(asText(envelopesOf(receipts)));
  }

  /** If its link is still on the screen, she is asked whose it is. */
  async takeBack(homework: string, sender: string): Promise<void> {
    const path = '/api/classes/{code}/homework/{homework}/results/{sender}';
    if (await this.#change((signal) => ask(api.DELETE(path, this.#options({ homework, sender }, signal)))))
      this.receipts = this.receipts.map((each) =>
        each.homework === homework && each.sender === sender
          ? { ...each, fate: 'unsure', pupil: null }
          : each,
      );
  }

  async #change(request: (signal: AbortSignal) => Promise<unknown>): Promise<boolean> {
    return (await attempt(() => this.#leader.line.send(request))) && this.load();
  }

  #options<Path extends object>(path: Path, signal: AbortSignal) {
    const { code, token } = this.#leader;
    return { params: { path: { code, ...path } }, headers: bearer(token), signal };
  }
}
