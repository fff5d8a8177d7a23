/** Where a teacher's own lessons are kept. They are hers and no one class's, so they lie beside her editions. */
import * as v from 'valibot';
import type { Schema } from '../api';
import { Versions } from '../facts/versions';

const STEP = v.object({ kind: v.string(), name: v.string() });
const PART = v.object({ name: v.string(), title: v.string(), notes: v.string(), steps: v.array(STEP) });
const SHAPE = v.object({ name: v.string(), title: v.string(), activities: v.array(PART) });
/** It is only checked, since parsing would reorder its keys, and lessons are compared as JSON. */
const LESSON = v.custom<Schema['Lesson']>((lesson) => v.is(SHAPE, lesson));

export const LESSON_VERSIONS = new Versions('lessons', v.object({ lesson: LESSON }));
