import type { Schema, Snapshot } from '../api';

/** What a link has brought, to be shown before the room as it stands. */
export interface News extends Pick<Schema['Arrived'], 'cheer'> {
  story: Snapshot[];
  /** She tapped while the engine was loading. That tap lifts her cover, or throws her dice. */
  isEager: boolean;
  /** It brought nothing new. If it is her own, she is told again to send it. */
  isKnown: boolean;
}

/** A story's snapshots are a replay's, and hold no catches. */
export const isOfStory = ({ rev }: Snapshot): boolean => rev < 1;

let waiting: { code: string; news: News } | undefined;

/** For the sitting that opens this room next. */
export function leaveNews(code: string, news: News): void {
  waiting = { code, news };
}

export function takeNews(code: string): News | undefined {
  const news = waiting?.code === code ? waiting.news : undefined;
  waiting = undefined;
  return news;
}
