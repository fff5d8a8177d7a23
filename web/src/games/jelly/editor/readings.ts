import { numeral, plate, put, type Collage, type ReadingPictures } from '$shared/editor/collage';

const [PINK, BLUE, RETRY] = ['jelly/net-pink', 'jelly/net-blue', 'jelly/card-retry'];

const passed = (card: string, eye: string): Collage => [
  put('jelly/diver-red', 27, 62, 48),
  put('jelly/diver-teal-joy', 123, 62, 48),
  put(card, 75, 64, 56),
  plate(57, 5, 36, 26),
  put(eye, 75, 18, 26),
];

/** The cards that one number under the marker covers. */
const counted = (x: number, size: number, ...cards: string[]): Collage => {
  const [gap, left] = [size * 0.76, x - size * 0.38 * cards.length];
  return [
    plate(left - 4, 24, gap * cards.length + 8, size + 18),
    ...cards.map((card, at) => put(card, left + gap * (at + 0.5), 37 + size / 2, size)),
    numeral(cards.length, x, 21),
  ];
};

/** The sea has run out, and this is what happens before the cup is given. */
const lastly = (...pieces: Collage): Collage => [
  put('jelly/sea-back', 19, 25, 36),
  put('signs/no', 30, 33, 18),
  ...pieces,
  put('common/icon-next', 110, 66, 16),
  put('common/medal', 132, 66, 32),
];

const turns = (played: number): Collage =>
  ['red', 'teal', 'violet'].flatMap((seat, at) => [
    put(`jelly/diver-${seat}`, 22 + 32 * at, 66, 40, at >= played),
    ...(at < played ? [put('signs/yes', 24 + 33 * at, 88, 17)] : []),
  ]);

const jar = (x: number, colour: string, size: number, hasWon: boolean): Collage => [
  put('jelly/jar', x, 63, 62),
  put(`jelly/head-${colour}`, x, 70, 16 + 4 * size),
  numeral(size, x + 24, 84),
  ...(hasWon ? [put('common/crown', x, 19, 36)] : []),
];

export default {
  pass: {
    hidden: passed('jelly/card-back', 'common/icon-eye-closed'),
    shown: passed(PINK, 'common/icon-eye'),
  },
  limit: {
    turn: counted(75, 42, PINK, BLUE),
    cast: [...counted(38, 40, PINK, PINK), ...counted(112, 40, BLUE, BLUE)],
  },
  actions: {
    count: counted(75, 42, PINK, RETRY),
    free: [...counted(46, 42, PINK, PINK), put('common/icon-plus', 94, 58, 16), put(RETRY, 121, 58, 42)],
  },
  end: {
    round: lastly(...turns(3)),
    turn: lastly(...turns(1)),
    clear: lastly(put('jelly/jelly-pink-joy', 24, 70, 40), put('jelly/jar-full', 76, 60, 56)),
  },
  tie: {
    size: [...jar(40, 'pink', 7, true), ...jar(106, 'blue', 3, false)],
    shared: [...jar(40, 'pink', 7, true), ...jar(106, 'blue', 3, true)],
  },
} satisfies ReadingPictures;
