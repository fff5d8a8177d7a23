import type { Schema } from '$shared/api';
import type { TeacherView } from '../../line.svelte';

type View = Pick<TeacherView, 'beliefs' | 'lesson' | 'meetings'>;

/** The stops that help against what her pupils still think, each with how many it would help. The most come first. */
export function helping({ beliefs }: View): [stop: string, pupils: number][] {
  const pupils = new Map<string, Set<number>>();
  for (const { level, holders } of beliefs.filter(({ holders }) => holders.length))
    pupils.set(level, new Set([...(pupils.get(level) ?? []), ...holders]));
  return [...pupils]
    .map(([stop, { size }]): [string, number] => [stop, size])
    .sort(([, one], [, other]) => other - one);
}

/** Those that go with the lesson in hand, or else with the last one that she gave. */
export function suiting({ lesson, meetings }: View, { lessons, myths }: Schema['Unit']): string[] {
  const last = meetings.flatMap((meeting) => meeting.lessons).at(-1);
  const given = lesson ?? lessons.find(({ name }) => name === last?.name);
  if (!given) return [];
  const further = given.further.map((address) => address.replace(/^voyage\//, '').replace('/', '-'));
  return [...new Set([...given.myths.map((myth) => myths[myth]), ...further])];
}
