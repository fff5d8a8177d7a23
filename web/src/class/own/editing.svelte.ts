import { attempt } from '$shared/attempt';
import { t } from '$shared/text';
import { notify } from '$shared/ui';
import { hasSteps, herLesson, isSameLesson, keepLesson } from '../lessons/hers';
import type { Activity, Lesson } from '../lessons/lessons';
import { checkedLesson } from './requests';

/** One of her lessons in the editor. Every change is kept at once, and can be taken back. */
export class Editing {
  readonly id: string;
  #before = $state.raw<Lesson[]>([]);
  #field: string | undefined;

  constructor(id: string) {
    this.id = id;
  }

  /** Nothing, once it has been deleted. Reactive. */
  get lesson(): Lesson | undefined {
    return herLesson(this.id);
  }

  get canUndo(): boolean {
    return this.#before.length > 0;
  }

  /** Changes of one `field` in a row, such as the letters of a title, are taken back together. */
  change(changes: Partial<Lesson>, field?: string): boolean {
    const lesson = this.lesson!;
    if (!this.#keep({ ...lesson, ...changes })) return false;
    if (!field || field !== this.#field) this.#before = [...this.#before, lesson];
    this.#field = field;
    return true;
  }

  /** A new or changed step needs its name from the engine first. False if the engine refuses it. */
  async changeSteps(activities: Activity[]): Promise<boolean> {
    let checked: Lesson | undefined;
    await attempt(async () => (checked = await checkedLesson({ ...this.lesson!, activities })));
    return !!checked && this.change(checked);
  }

  /** Lets the engine tidy her texts and say which of our notes still hold, unless she has gone on meanwhile. */
  async settle(): Promise<boolean> {
    const sent = this.lesson;
    if (!sent || !hasSteps(sent)) return true;
    return attempt(async () => {
      const checked = await checkedLesson(sent);
      if (this.lesson && isSameLesson(this.lesson, sent) && !isSameLesson(checked, sent)) this.#keep(checked);
    });
  }

  undo(): void {
    if (this.#keep(this.#before.at(-1)!))
      [this.#before, this.#field] = [this.#before.slice(0, -1), undefined];
  }

  /** A browser that is full keeps it until the page closes, and the storage says so itself. */
  #keep(lesson: Lesson): boolean {
    const isKept = keepLesson(this.id, lesson) || isSameLesson(this.lesson!, lesson);
    if (!isKept) notify(t('own-too-large'), 'common/icon-warning');
    return isKept;
  }
}
