/** Apart from `index.ts`, so that only a link's screen downloads these. */
import type { SketchReader } from '$shared/table/sketch';

const readers = import.meta.glob<SketchReader>('./*/sketch.ts', { eager: true, import: 'default' });

export const sketchReaderOf = (game: string): SketchReader | undefined => readers[`./${game}/sketch.ts`];
