/** The ways into the editor. */
import { go } from '$shared/route.svelte';
import { t } from '$shared/text';
import { notify } from '$shared/ui';
import { addLesson, herLessons, isSameLesson } from './hers';
import { hasOurPlan, lessonTitle, type Activity, type Lesson } from './lessons';

export const blankPart = (): Activity => ({
  name: '',
  title: '',
  notes: '',
  minutes: 5,
  steps: [],
  links: [],
});

export const toEditor = (id: string): void => go('class', 'edit', id);

/** One that she already has is opened, and any other is added to hers. */
export function editLesson(lesson: Lesson): void {
  const title = lesson.title || (hasOurPlan(lesson) ? copyTitle(lesson) : lessonTitle(lesson));
  const id = herLessons().find((hers) => isSameLesson(hers, lesson))?.id ?? addLesson({ ...lesson, title });
  if (id) toEditor(id);
  else notify(t('own-too-large'), 'common/icon-warning');
}

const copyTitle = (lesson: Lesson): string => t('own-copy-title', { title: lessonTitle(lesson) });

export const editCopy = (lesson: Lesson): void => editLesson({ ...lesson, title: copyTitle(lesson) });

export const editBlank = (): void =>
  editLesson({
    name: 'own',
    title: '',
    role: 'lesson',
    is_for_little: false,
    activities: [blankPart()],
    myths: [],
    further: [],
  });
