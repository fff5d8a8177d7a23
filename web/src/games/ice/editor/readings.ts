import { numeral, plate, put, way, type Collage, type ReadingPictures } from '$shared/editor/collage';

const RED = 'ice/angler-red';

const dots = (count: number, x: number, y: number): Collage => [
  plate(x - 8 * count - 4, y - 11, 16 * count + 8, 22),
  ...Array.from({ length: count }, (_, at) => put('ice/dot', x + 16 * at - 8 * (count - 1), y, 19)),
];

const work = (x: number): Collage => [
  put('ice/pick', x, 47, 38),
  ...[-1, 0, 1].map((at) => put('ice/dot', x + 14 * at, 76, 16)),
];
const weather = (x: number): Collage => [put('ice/drop', x - 9, 49, 34), put('ice/crystal', x + 9, 71, 32)];

const inOrder = (first: typeof work, second: typeof work): Collage => [
  plate(6, 18, 58, 72),
  plate(86, 18, 58, 72),
  ...first(35),
  ...second(115),
  numeral(1, 35, 16),
  numeral(2, 115, 16),
  put('common/icon-next', 75, 55, 20),
];

const jump = (cost: number): Collage => [
  put('ice/floe', 24, 78, 46),
  put('ice/floe', 126, 78, 46),
  put('ice/slush', 62, 82, 24),
  put('ice/slush', 88, 82, 24),
  way('M36 50Q82 14 124 68'),
  put(`${RED}-joy`, 24, 56, 48),
  ...dots(cost, 82, 17),
];

const HOLES = [24, 58, 92, 126];

/** She has thrown three dots. */
const walk = (steps: number): Collage => [
  plate(4, 58, 142, 34),
  ...HOLES.map((x) => put('ice/hole-closed', x, 75, 42)),
  ...HOLES.slice(0, steps).map((x) => put('ice/footprints', x, 73, 24)),
  ...HOLES.slice(1, steps + 1).map((x, at) => numeral(at + 1, x, 16)),
  put(`${RED}-joy`, HOLES[steps], 55, 52),
];

export default {
  weather: { after: inOrder(work, weather), before: inOrder(weather, work) },
  weather_choice: {
    must: [
      put('ice/slush', 32, 78, 42),
      put('ice/slush', 119, 76, 38),
      put('ice/splash', 75, 66, 62),
      put('ice/drop', 75, 24, 42),
    ],
    may: [
      put('ice/floe', 75, 76, 56),
      put('ice/umbrella', 75, 40, 64),
      put('ice/drop', 24, 28, 32),
      put('ice/crystal', 126, 28, 32),
    ],
  },
  jump: { holes: jump(3), one: jump(1) },
  walk: { some: [...walk(1), ...dots(2, 110, 16)], all: walk(3) },
} satisfies ReadingPictures;
