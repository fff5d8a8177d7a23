import { language, t } from '$shared/text';

/** A time in seconds since 1970, as the teacher's own day. */
export function dayOf(at: number | null): string {
  if (at === null) return t('class-no-day');
  const date = new Date(1000 * at);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return date.toLocaleDateString(language(), { weekday: 'long', day: 'numeric', month: 'long', year });
}
