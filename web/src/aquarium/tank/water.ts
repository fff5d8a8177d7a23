/** Where everybody swims, frame by frame. It knows nothing of the page. Lengths are in pixels, times in seconds. */
import { distance, type Point, type Size } from '$shared/geometry';
import { best, clamp } from '$shared/numbers';
import type { Dweller } from '../kinds';
import { WAYS, type Gait } from '../ways';

export interface Swimmer extends Point, Size {
  kind: Dweller;
  gait: Required<Gait>;
  speed: Point;
  goal: Point;
  /** From -1, looking left, to 1. */
  facing: number;
  /** How many strokes it has made. */
  strokes: number;
  /** Until then it stays where it is, having been touched or fed. */
  restsUntil: number;
  /** The one that it is after, and how many it has had. */
  flake?: Flake;
  bites: number;
}

type Body = Pick<Swimmer, 'gait' | 'width' | 'height'>;

export interface Flake extends Point {
  id: number;
}

export const MOST_FLAKES = 16;
/** In a drawing's units a second. */
const [SINKING, HURRYING] = [48, 120];
/** The share of the height that is above the sand's middle. */
const FLOOR = 0.9;
const PATIENCE = 20;
/** Half a pixel a frame, and on a device that cannot keep up, a whole one. */
const BARELY = { usual: 30, strained: 60 };
const TURN = 2 * Math.PI;

/** All of one shape, which a script engine reads many times faster. */
function gaitOf(kind: Dweller): Required<Gait> {
  const { speed, beat, depths, surge = 0, bob = 0, rock = 0, squeeze = 0 } = WAYS[kind];
  const { isFrontal = false, schools = false, crawls = false } = WAYS[kind];
  return { speed, beat, depths, surge, bob, rock, squeeze, isFrontal, schools, crawls };
}

export class Water {
  readonly swimmers: Swimmer[] = [];
  flakes: readonly Flake[] = [];
  /** The one with the keyboard's focus, which waits to be looked at. */
  held: Swimmer | undefined;

  readonly #size: Size;
  readonly #unit: number;
  readonly #random: () => number;
  #now = 0;
  #frames = 0;
  #flakesMade = 0;

  constructor(size: Size, unit: number, dwellers: (Size & { kind: Dweller })[], random = Math.random) {
    [this.#size, this.#unit, this.#random] = [size, unit, random];
    for (const { kind, width, height } of dwellers) {
      const gait = gaitOf(kind);
      const { x, y } = this.#freeSpot({ gait, width, height }, 12);
      const facing = gait.isFrontal || random() < 0.5 ? 1 : -1;
      const start = {
        speed: { x: 0, y: 0 },
        goal: { x, y },
        strokes: random(),
        restsUntil: 0,
        flake: undefined,
        bites: 0,
      };
      this.swimmers.push({ kind, gait, x, y, width, height, facing, ...start });
    }
    for (let round = 0; round < 60; round++) for (const swimmer of this.swimmers) this.#giveWay(swimmer, 0.1);
  }

  /** Gives those who have just eaten. */
  pass(seconds: number): Swimmer[] {
    this.#now += seconds;
    this.#frames++;
    for (const flake of this.flakes) {
      flake.y += SINKING * this.#unit * seconds * (0.7 + (flake.id % 4) * 0.35);
      flake.x += Math.sin(this.#now * 2 + flake.id) * 14 * this.#unit * seconds;
    }
    for (const flake of this.flakes)
      if (!this.swimmers.some((one) => one.flake === flake)) this.#serve(flake);
    const fed = this.swimmers.filter((swimmer) => this.#swim(swimmer, seconds));
    // What reaches the sand is the snail's.
    const left = this.flakes.filter(({ y }) => y < this.#size.height * FLOOR);
    if (left.length === this.flakes.length) return fed;
    this.flakes = left;
    return [...fed, ...this.swimmers.filter(({ gait }) => gait.crawls)];
  }

  /** Those worth drawing in this frame. Whoever barely moves is drawn in every other one, and nobody can tell. */
  due(isStrained = false): Swimmer[] {
    const barely = BARELY[isStrained ? 'strained' : 'usual'];
    const isBrisk = ({ speed }: Swimmer) => Math.abs(speed.x) + Math.abs(speed.y) > barely;
    return this.swimmers.filter((swimmer, at) => this.hasTurn(at) || isBrisk(swimmer));
  }

  /** True in every other frame, and for neighbours by turns. */
  hasTurn(place: number): boolean {
    return (place + this.#frames) % 2 === 0;
  }

  /** A pinch of food falls in round this place. */
  sprinkle(x: number): void {
    const wanted = Math.min(clamp(this.swimmers.length, 6, 10), MOST_FLAKES - this.flakes.length);
    for (let made = 0; made < wanted; made++) {
      const across = clamp(x + (this.#random() - 0.5) * this.#size.width * 0.8, 20, this.#size.width - 20);
      this.flakes = [
        ...this.flakes,
        { id: this.#flakesMade++, x: across, y: -this.#random() * 60 * this.#unit },
      ];
    }
  }

  /** The nearest few come to see what has touched the glass. */
  call(to: Point): void {
    const nearest = [...this.swimmers].sort((one, other) => distance(one, to) - distance(other, to));
    for (const swimmer of nearest.slice(0, 5)) swimmer.goal = this.#inside(swimmer, to);
  }

  /** It comes in from above, with a plunge. */
  drop(swimmer: Swimmer): void {
    Object.assign(swimmer, this.#inside(swimmer, { x: swimmer.x, y: 0 }));
    swimmer.speed.y = (0.3 + this.#random()) * this.#size.height;
  }

  rest(swimmer: Swimmer, seconds: number): void {
    swimmer.restsUntil = this.#now + seconds;
  }

  /** As a CSS transform, from the top left corner. */
  poseOf(
    { gait, x, y, width, height, speed, facing, strokes }: Swimmer,
    isStill: boolean,
    isLevel = false,
  ): string {
    const { bob, rock, squeeze, isFrontal } = gait;
    const [rise, swing] = isStill ? [0, 0] : [Math.sin(strokes * TURN), Math.cos(strokes * TURN)];
    const lean = clamp(((isFrontal ? speed.x : speed.y) / this.#unit) * 0.4, -22, 22);
    // On whole pixels, a drawing that stands still is sharp.
    const digits = isStill ? 0 : 1;
    const place = `translate(${(x - width / 2).toFixed(digits)}px, ${(y - height / 2 - rise * bob * this.#unit).toFixed(digits)}px)`;
    const shape = `scale(${(facing * (1 - swing * squeeze)).toFixed(3)}, ${(1 + swing * squeeze).toFixed(3)})`;
    if (isLevel) return `${place} ${shape}`;
    return `${place} ${shape} rotate(${(lean - swing * rock).toFixed(1)}deg)`;
  }

  /** True if it has eaten. */
  #swim(swimmer: Swimmer, seconds: number): boolean {
    const { speed, beat, surge, isFrontal } = swimmer.gait;
    const isResting = swimmer === this.held || swimmer.restsUntil > this.#now;
    if (swimmer.flake && !this.flakes.includes(swimmer.flake)) swimmer.flake = undefined;
    const { flake } = swimmer;
    const goal = flake
      ? { x: flake.x, y: Math.max(flake.y, this.#biteAt(flake)) }
      : this.#goalOf(swimmer, seconds);
    const away = distance(swimmer, goal) || 1;

    swimmer.strokes += seconds / beat;
    const own = speed * (1 + surge * Math.cos(swimmer.strokes * TURN));
    const pace = isResting ? 0 : (flake ? own + Math.min(HURRYING, away * 2) : own) * this.#unit;
    const ease = Math.min(1, seconds * 2.5);
    swimmer.speed.x += (((goal.x - swimmer.x) / away) * pace - swimmer.speed.x) * ease;
    swimmer.speed.y += (((goal.y - swimmer.y) / away) * pace - swimmer.speed.y) * ease;
    swimmer.x += swimmer.speed.x * seconds;
    swimmer.y += swimmer.speed.y * seconds;
    this.#giveWay(swimmer, swimmer === this.held ? 0 : seconds * (isResting ? 0.5 : 1));

    const isUnderWay = !isFrontal && !isResting && Math.abs(goal.x - swimmer.x) > swimmer.width / 4;
    const wanted = Math.sign(isUnderWay ? goal.x - swimmer.x : swimmer.facing) || 1;
    swimmer.facing = clamp(swimmer.facing + wanted * seconds * 6, -1, 1);

    if (!flake || !this.#reaches(swimmer, flake)) return false;
    this.flakes = this.flakes.filter((other) => other !== flake);
    swimmer.bites++;
    swimmer.flake = undefined;
    this.rest(swimmer, 0.8);
    return true;
  }

  /** Each sinks some way before it is eaten, so that she sees it fall and they do not all meet in one place. */
  #biteAt({ id }: Flake): number {
    return this.#size.height * (0.16 + (id % 4) * 0.14);
  }

  #reaches({ x, y, width, height }: Swimmer, flake: Flake): boolean {
    const isSeen = flake.y > this.#biteAt(flake);
    return isSeen && Math.abs(flake.x - x) < width * 0.5 && Math.abs(flake.y - y) < height * 0.35;
  }

  /** Each flake is for one swimmer, so nobody jostles, and whoever ate longest ago is served first. */
  #serve(flake: Flake): void {
    const free = this.swimmers.filter((swimmer) => !swimmer.flake && !swimmer.gait.crawls);
    const claim = (swimmer: Swimmer) => swimmer.bites * this.#size.width + Math.abs(swimmer.x - flake.x);
    const first = best(free, (swimmer) => -claim(swimmer));
    if (first) first.flake = flake;
  }

  #goalOf(swimmer: Swimmer, seconds: number): Point {
    const leader = swimmer.gait.schools && this.swimmers.find(({ kind }) => kind === swimmer.kind);
    if (leader && leader !== swimmer)
      return distance(swimmer, leader) > swimmer.width * 2 ? leader : leader.goal;
    // In a crowd its way may be barred, so now and then it changes its mind.
    const isThere = distance(swimmer, swimmer.goal) < swimmer.width * 0.6;
    if (isThere || this.#random() < seconds / PATIENCE) swimmer.goal = this.#freeSpot(swimmer, 3);
    return swimmer.goal;
  }

  /** Of a few places at its own depth, the one with the most room. */
  #freeSpot(dweller: Body, tries: number): Point {
    const [top, bottom] = dweller.gait.depths;
    const spots = Array.from({ length: tries }, () => {
      const x = dweller.width / 2 + this.#random() * (this.#size.width - dweller.width);
      const depth = top + this.#random() * (bottom - top);
      const y = dweller.height / 2 + depth * (this.#size.height * FLOOR - dweller.height);
      return this.#inside(dweller, { x, y });
    });
    return best(spots, (spot) => Math.min(...this.swimmers.map(({ goal }) => distance(goal, spot))))!;
  }

  /** They may pass each other, but drift apart, so that each can be seen and touched. */
  #giveWay(swimmer: Swimmer, seconds: number): void {
    for (const other of this.swimmers) {
      const across = (swimmer.x - other.x) / ((swimmer.width + other.width) / 2);
      const down = (swimmer.y - other.y) / ((swimmer.height + other.height) / 2);
      const apart = Math.sqrt(across * across + down * down);
      if (apart >= 1 || apart === 0) continue;
      const push = ((1 - apart) / apart) * 150 * this.#unit * seconds;
      swimmer.x += across * push;
      swimmer.y += down * push;
    }
    ({ x: swimmer.x, y: swimmer.y } = this.#inside(swimmer, swimmer));
  }

  #inside({ gait, width, height }: Body, { x, y }: Point): Point {
    const { bob, crawls } = gait;
    const lowest = this.#size.height * (crawls ? 0.99 : FLOOR) - height / 2;
    return {
      x: clamp(x, width / 2, this.#size.width - width / 2),
      y: crawls ? lowest : clamp(y, height / 2 + (bob + 12) * this.#unit, lowest),
    };
  }
}
