/** The ways into the editor. */
import { go } from '$shared/route.svelte';
import { t } from '$shared/text';
import { notify } from '$shared/ui';
import { addLesson, herCopyOf } from './hers';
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

function editAsNew(lesson: Lesson, title: string): void {
  const id = addLesson({ ...lesson, title });
  if (id) toEditor(id);
  else notify(t('own-too-large'), 'common/icon-warning');
}

export const editCopy = (lesson: Lesson): void =>
  editAsNew(lesson, t('own-copy-title', { title: lessonTitle(lesson) }));

/** One that she already has is opened, and any other is added to hers. */
export function editLesson(lesson: Lesson): void {
  const hers = herCopyOf(lesson);
  if (hers) toEditor(hers.id);
  else if (hasOurPlan(lesson) && !lesson.title) editCopy(lesson);
  else editAsNew(lesson, lessonTitle(lesson));
}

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
