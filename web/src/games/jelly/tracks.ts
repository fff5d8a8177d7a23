import type { Schema } from '$shared/api';
import { t } from '$shared/text';
import type { TrackName, View } from './types';

export const tracksOf = (view: View, seat: number): Schema['Tracks'] =>
  view.own_tracks[seat] ?? { draw: view.draw_track, play: view.play_track };

/** How many cards this seat may draw and play, with its markers on these spaces. */
export function allowedAt(view: View, seat: number, markers: Record<TrackName, number>): typeof markers {
  const { draw, play } = tracksOf(view, seat);
  return { draw: draw[markers.draw], play: play[markers.play] };
}

/** J20: the play track limits each cast, and not the turn. */
export const limitsEachCast = ({ rulings }: View): boolean => rulings.limit === 'cast';

/** J20, J21: the play track limits only nets. */
export const limitsOnlyNets = (view: View): boolean =>
  limitsEachCast(view) || view.rulings.actions === 'free';

/** How many of the cards that the play marker allows are gone. */
export const spentIn = (view: View): number =>
  allowedAt(view, view.seat, view.divers[view.seat]).play - view.plays_left;

/** What a seat's markers allow, in words. */
export function allowedText(view: View, name: string, allowed: Record<TrackName, number>): string {
  if (limitsEachCast(view)) return t('jelly-told-markers-cast', { name, ...allowed });
  return t(limitsOnlyNets(view) ? 'jelly-told-markers-nets' : 'jelly-told-markers', { name, ...allowed });
}
