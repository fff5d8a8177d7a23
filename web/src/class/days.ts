import { language, t } from '$shared/text';

const STYLES = {
  short: { day: 'numeric', month: 'short' },
  long: { dateStyle: 'long' },
  weekday: { weekday: 'long', day: 'numeric', month: 'long' },
} as const;

/** Of a result's ISO date, or of a time in seconds since 1970. A weekday has its year only if that is another. */
export function dayWords(when: string | number | null, style: keyof typeof STYLES): string {
  if (!when) return t('class-no-day');
  const date = new Date(typeof when === 'string' ? `${when}T12:00` : 1000 * when);
  const hasYear = style === 'weekday' && date.getFullYear() !== new Date().getFullYear();
  return date.toLocaleDateString(language(), { ...STYLES[style], year: hasYear ? 'numeric' : undefined });
}
