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

/** Each of these gives the id of the lesson that it opens. */
function editAsNew(lesson: Lesson, title: string): string | undefined {
  const id = addLesson({ ...lesson, title });
  if (id) toEditor(id);
  else notify(t('own-too-large'), 'common/icon-warning');
  return id;
}

export const editCopy = (lesson: Lesson) =>
  editAsNew(lesson, t('own-copy-title', { title: lessonTitle(lesson) }));

/** One that she already has is opened, and any other is added to hers. */
export function editLesson(lesson: Lesson): string | undefined {
  const hers = herCopyOf(lesson);
  if (!hers || (lesson.title && hers.title !== lesson.title))
    return hasOurPlan(lesson) && !lesson.title ? editCopy(lesson) : editAsNew(lesson, lessonTitle(lesson));
  toEditor(hers.id);
  return hers.id;
}

export const editBlank = () =>
  editLesson({
    name: 'own',
    title: '',
    role: 'lesson',
    is_for_little: false,
    activities: [blankPart()],
    myths: [],
    further: [],
  });
