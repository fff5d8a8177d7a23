/** What a child has been set to do at home. The start page reads this, so it holds no more than that needs. */
import * as v from 'valibot';
import { childFacts } from './identity';

/** By its id. `link` is the envelope that it came in, and `isAway` takes it off her start page. */
export const HOMEWORK = childFacts('homework', v.object({ link: v.string(), isAway: v.boolean() }));

/** The envelope of the one that came last. Reactive. */
export const waitingHomework = (child: string): string | undefined =>
  [...HOMEWORK.of(child).values()].findLast(({ isAway }) => !isAway)?.link;
