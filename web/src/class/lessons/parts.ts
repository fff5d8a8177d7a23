/** What is told of a lesson's parts, which may be ours, hers, or ours with more of her own. */
import { t } from '$shared/text';
import { titleOf } from '../steps';
import type { Activity, Lesson, Step } from './lessons';

export function partTitle({ name, title, steps: [first] }: Activity): string {
  return title || (name ? t(`lab-step-title-${name}`) : first ? titleOf(first) : t('own-new-part'));
}

/** Our notes say nothing of such a step. */
export const isHerStep = ({ name }: Step): boolean => name.startsWith('own-');

/** Those that the lesson lists, and those that her own questions can bring out. */
export function mythsOf({ myths, activities }: Lesson): string[] {
  const hers = activities.flatMap(({ steps }) => steps.filter(isHerStep));
  const wrong = hers.flatMap((step) => (step.kind === 'vote' && !step.is_guess ? step.wrong : []));
  return [...new Set([...myths, ...wrong.map(({ myth }) => myth)])];
}
