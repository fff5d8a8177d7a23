import type { Colour, Player } from '../api';
import { t } from '../text';

export const LONGEST_NAME = 30;

export type Mood = 'calm' | 'joy' | 'surprise' | 'brave';

/** A character's sprite in a mood: `inMood('common/seal', 'joy')`. */
export function inMood(character: string, mood: Mood): string {
  return mood === 'calm' ? character : `${character}-${mood}`;
}

/** A robot's face, or else the child of this colour in the game's own dress. */
export function characterOf(player: Pick<Player, 'bot' | 'colour'>, figure: string): string {
  return player.bot ? `common/bot-${player.bot}` : `${figure}-${player.colour}`;
}

/** A robot is named in the language on the screen. */
export function nameOf(player: Player | undefined): string {
  if (player?.bot && !player.person) return t(`bot-name-${player.bot}`);
  return player?.name ?? t('table-open-seat');
}

export function seatColour(colour: Colour): string {
  return `var(--seat-${colour})`;
}
