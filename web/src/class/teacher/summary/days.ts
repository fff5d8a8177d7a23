import { language, t } from '$shared/text';

const STYLES = { long: { dateStyle: 'long' }, short: { day: 'numeric', month: 'short' } } as const;

/** Of a result's ISO date. */
export const dayWords = (day: string | null, style: keyof typeof STYLES): string =>
  day ? new Date(`${day}T12:00`).toLocaleDateString(language(), STYLES[style]) : t('class-no-day');
