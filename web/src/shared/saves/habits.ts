export const COACH_LEVELS = ['off', 'pictures', 'numbers'] as const;

/** How one player likes to be helped. They belong to the device, so the others never learn them. */
export interface Habits {
  /** A little one has her cards drawn and her markers moved for her. */
  little: boolean;
  coach: (typeof COACH_LEVELS)[number];
  /** She gives the total of her dice before the page does. */
  adds: boolean;
}

export function parseHabits(data: unknown): Habits {
  const saved = (data ?? {}) as Record<string, unknown>;
  return {
    little: saved.little === true,
    coach: COACH_LEVELS.find((level) => level === saved.coach) ?? 'pictures',
    adds: saved.adds === true,
  };
}

export const USUAL_HABITS = parseHabits({});
