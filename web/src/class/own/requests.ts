import { api, ask, carrying } from '$shared/api';
import { download, fileStem } from '$shared/download';
import { withoutId } from '../lessons/hers';
import { lessonTitle, type Lesson, type Step } from '../lessons/lessons';

/** A step in the keys of a lesson's file. */
export type StepTable = Record<string, unknown>;

export const checkedStep = async (step: StepTable): Promise<Step> =>
  (await ask(api.POST('/api/lessons/step', { body: { step } }))).step;

export const checkedLesson = (lesson: Lesson): Promise<Lesson> =>
  ask(api.POST('/api/lessons/check', { body: { lesson: withoutId(lesson) } }));

/** The bytes go as they are: the engine knows how people save files. */
export const lessonIn = (file: Blob): Promise<Lesson> => ask(api.POST('/api/lessons/read', carrying(file)));

export async function saveFile(lesson: Lesson): Promise<void> {
  const { text } = await ask(api.POST('/api/lessons/write', { body: { lesson: withoutId(lesson) } }));
  download(`${fileStem('lesson', lessonTitle(lesson))}.toml`, new Blob([text], { type: 'application/toml' }));
}
