import type { Schema } from '$shared/api';
import { addRebuses } from '$shared/rebus/rebus';
import { robotOf, type Prompt } from '$shared/table';
import { t } from '$shared/text';
import rebuses from './rebus.ftl?raw';

export type Rival = Schema['Result']['beaten'][number];

/** Each game's, from its foot. The aquarium needs them without waiting for Python, and a test holds the two alike. */
export const LADDERS: Record<string, Rival[] | undefined> = {
  ice: ['muddle', 'dozy', 'chipper', 'fidget', 'tagalong'],
  jelly: ['jumbo', 'pinch', 'solo', 'splurge', 'ribbon'],
};

addRebuses(rebuses);

export const ladderOf = (game: string): Rival[] => LADDERS[game] ?? [];

/** The highest on the ladder who has a seat of its own among these. */
export const rivalAmong = (game: string, players: Schema['Player'][]): Rival | undefined =>
  ladderOf(game).findLast((rival) => players.some(({ bot, person }) => bot === rival && !person));

export const quirkPrompt = (rival: Rival): Prompt => ({
  id: 'rivals-say-quirk',
  params: { name: t(`bot-name-${rival}`), quirk: t(`bot-skill-${rival}`), face: robotOf(rival) },
  picture: `rivals/quirk-${rival}`,
});
