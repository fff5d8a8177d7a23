/** The small picture of a ruling's reading, put together from sprites in a frame of 150 by 100. */
export type Collage = Piece[];

/** What a game's `editor/readings.ts` exports: a picture for each reading of each ruling. */
export type ReadingPictures = Record<string, Record<string, Collage>>;

export type Piece =
  | { kind: 'sprite'; name: string; x: number; y: number; size: number; isFaint: boolean }
  | { kind: 'number'; value: number; x: number; y: number }
  | { kind: 'plate'; x: number; y: number; width: number; height: number }
  | { kind: 'way'; path: string };

/** A sprite, by its middle. */
export const put = (name: string, x: number, y: number, size: number, isFaint = false): Piece => ({
  kind: 'sprite',
  name,
  x,
  y,
  size,
  isFaint,
});

export const numeral = (value: number, x: number, y: number): Piece => ({ kind: 'number', value, x, y });

/** A light ground, by its top left corner, for things that belong together. */
export const plate = (x: number, y: number, width: number, height: number): Piece => ({
  kind: 'plate',
  x,
  y,
  width,
  height,
});

/** A dotted line. */
export const way = (path: string): Piece => ({ kind: 'way', path });
