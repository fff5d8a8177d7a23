/** Apart from `index.ts`, so that only the workshop downloads the editors. */
import type { ReadingPictures } from '$shared/editor/collage';
import type { Editor } from '$shared/editor/editor';

const editors = import.meta.glob<Editor>('./*/editor/index.ts', { eager: true, import: 'default' });
const pictures = import.meta.glob<ReadingPictures>('./*/editor/readings.ts', {
  eager: true,
  import: 'default',
});

export function editorOf(game: string): Editor | undefined {
  return editors[`./${game}/editor/index.ts`];
}

export function readingPicturesOf(game: string): ReadingPictures {
  return pictures[`./${game}/editor/readings.ts`];
}
