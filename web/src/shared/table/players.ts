import { DIFFICULTIES, type Colour, type Difficulty, type Player, type Snapshot } from '../api/types';
import { t } from '../text';
import type { Prompt } from '../text/prompt';

export type Mood = 'calm' | 'joy' | 'surprise' | 'brave';

/** A character's sprite in a mood: `inMood('common/seal', 'joy')`. */
export function inMood(character: string, mood: Mood): string {
  return mood === 'calm' ? character : `${character}-${mood}`;
}

export const isRival = (bot: Difficulty): boolean => !DIFFICULTIES.includes(bot);

export const robotOf = (bot: Difficulty): string => (isRival(bot) ? `rivals/${bot}` : `common/bot-${bot}`);

/** Whether one of our robots, or somebody's own, makes this seat's moves. */
export const isRobot = (player: Player | undefined): boolean => !!(player?.bot || player?.program);

/** A robot's face, or else the child of this colour in the game's own dress. */
export function characterOf(
  player: Pick<Player, 'bot' | 'colour'> & Partial<Player>,
  figure: string,
): string {
  if (player.program) return 'house/robot';
  return player.bot ? robotOf(player.bot) : `${figure}-${player.colour}`;
}

/** A robot, and a child who typed no name, are named in the language on the screen. Namesakes are numbered. */
export function nameOf(player: Player | undefined): string {
  if (!player || player.name === null) return t('table-open-seat');
  const { bot, person, program, nicknamed, colour, name, twin } = player;
  const called =
    bot && !person && !program ? t(`bot-name-${bot}`) : nicknamed ? t(`nickname-${colour}`) : name;
  return twin ? `${called}\u00a0${twin}` : called;
}

/** The robots, as the options of a `Choice`. */
export function botOptions(): { value: Difficulty; label: string; note: string; icon: string }[] {
  return DIFFICULTIES.map((difficulty) => ({
    value: difficulty,
    label: t(`bot-name-${difficulty}`),
    note: t(`bot-skill-${difficulty}`),
    icon: robotOf(difficulty),
  }));
}

export function winnersPrompt({
  players,
  winners,
  together,
  game,
}: Pick<Snapshot, 'players' | 'winners' | 'together' | 'game'>): Prompt {
  if (together)
    return winners.length
      ? { id: 'team-won', picture: 'common/crown' }
      : { id: 'team-lost', picture: `${game}/rival` };
  const names = winners.map((seat) => nameOf(players[seat]));
  return {
    id: names.length > 1 ? 'ending-winners' : 'ending-one-winner',
    params: { names },
    picture: 'common/crown',
  };
}

export function seatColour(colour: Colour): string {
  return `var(--seat-${colour})`;
}

/** How a team stands, or how it ended. */
export function racePrompt({ game, race, over }: Pick<Snapshot, 'game' | 'race' | 'over'>): Prompt | null {
  if (!race) return null;
  const params = { caught: race.caught, goal: race.goal, left: race.rounds - race.rounds_gone };
  const picture = `${game}/${over && race.caught < race.goal ? 'rival' : 'home'}`;
  return { id: over ? 'team-result' : `game-race-${game}`, params, picture };
}
