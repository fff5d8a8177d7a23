import { untrack } from 'svelte';
import type { Cheer, Facts, Snapshot } from '../api';
import type { Hint } from '../coach/words';
import { pace } from '../pace';
import { savedRoom, saveRoom, type Habits } from '../saves';
import { hush, keepPrivate } from '../speech';
import type { Prompt } from '../text/prompt';
import { isByMyself } from '../table/lead';
import { Playback } from '../table/playback.svelte';
import type { Performer, Sitting } from '../table/sitting';
import { LiveCoach } from './coach.svelte';
import { Connection, type Receiver } from './connection.svelte';
import { withEarlierEvents } from './events';
import { Guesses } from './guesses.svelte';
import { RoomHabits } from './habits.svelte';
import { isOfStory, takeNews } from './news';
import { Cheers, Remarks } from './remarks.svelte';
import { HeldSeats } from './seats.svelte';
import { Sender } from './sender.svelte';
import { noteAid, unaidedSeats } from './unaided';
import { personOnTurn, Viewer } from './viewer.svelte';

const UNASKED_MS = 1500;
/** From when she has seen her move end, at every speed. The browser tests' clock knows this number. */
const UNDO_MS = 2800;
/** Another device may still be showing its player's move. It asks for the robot itself, unless it is paused. */
const OTHERS_UNDO_MS = 10_000;
const ASK_AGAIN_MS = 4000;
/** A link brings only one, while she is still finding her way about the table. */
const SENT_CHEER_MS = 8000;

const haveSamePlayers = (one: Snapshot, other: Snapshot) =>
  JSON.stringify(one.players) === JSON.stringify(other.players);

/** A room as this device takes part in it. It joins the parts in this folder into the `Sitting` behind a table. */
export class LiveSitting implements Sitting {
  readonly code: string;
  readonly mode: 'play' | 'screen';
  readonly playback = new Playback();
  readonly guesses: Guesses;
  readonly seats: HeldSeats;
  readonly connection: Connection;
  readonly viewer: Viewer;
  readonly roomHabits: RoomHabits;
  readonly coach: LiveCoach;
  /** The table is drawn, and nothing hides it. Only then does the page make a move, or let a robot make one. */
  isOnShow = $state(false);

  readonly #remarks = new Remarks();
  readonly #cheers = new Cheers();
  readonly #sender: Sender;
  readonly #stopEffects: () => void;
  #isClosed = false;
  #wasUnasked = false;
  #isEager = false;
  #sentAt = $state<number | null>(null);
  #isToSendAgain = $state(false);
  #intended = $state.raw<{ at: Snapshot; move: string | null }>();
  /** The last move of a person came from another page, such as a second tab. */
  #isPlayedElsewhere = $state(false);

  constructor(code: string, mode: 'play' | 'screen') {
    const receiver: Receiver = {
      chooseSeat: () => this.viewer.reset(),
      snapshot: (snapshot) => this.#take(snapshot),
      knownRev: () => this.playback.latest?.rev,
      rewind: () => this.playback.forget(),
      cheer: (seat, cheer) => this.#cheers.show(seat, cheer),
      refusal: (problem) => this.playback.shown && this.#remarks.refuse(problem),
    };
    this.code = code;
    this.mode = mode;
    this.#sentAt = savedRoom(code).sentAt;
    this.guesses = new Guesses(this);
    this.seats = new HeldSeats(code, mode === 'play');
    this.connection = new Connection(code, this.seats, receiver);
    this.viewer = new Viewer(
      this.seats,
      this.playback,
      (seat) => this.connection.listenAs(seat),
      () => this.guesses.isTryOn,
    );
    this.roomHabits = new RoomHabits(code, this.seats);
    this.coach = new LiveCoach(this.seats, this.playback, this.#remarks);
    this.#sender = new Sender(this.seats, this.connection, receiver);
    const news = takeNews(code);
    const [first, ...untold] = news?.story ?? [];
    this.#isEager = news?.isEager ?? false;
    this.#isToSendAgain = news?.isKnown ?? false;
    this.#stopEffects = $effect.root(() => {
      // The story waits for a table to be performed on, and the room as it stands comes after it.
      let isTold = !news;
      $effect(() => {
        if (isTold || !this.isOnShow) return;
        isTold = true;
        untrack(() => {
          if (news?.cheer) this.#cheers.show(news.cheer.seat, news.cheer.cheer, SENT_CHEER_MS);
          untold.forEach((snapshot) => this.#take(snapshot));
          if (first) void this.connection.open();
        });
      });
      $effect(() => {
        if (this.#isEager && this.isOnShow && !this.busy && !isOfStory(this.snapshot))
          untrack(() => this.#makeKeptTap());
      });
      $effect(() => {
        const { shown, actor } = this.playback;
        if (shown) untrack(() => this.guesses.follow(shown.rev, actor ?? shown.seat));
      });
      $effect(() => {
        // To be told to throw the dice is no help.
        if (this.hint && this.hint.reason.code !== 'throw')
          untrack(() => noteAid(this.snapshot, this.snapshot.seat, true));
      });
      $effect(() => (this.isOnShow ? this.#goOn() : undefined));
      $effect(() => (this.#isFrozen ? this.playback.hold() : undefined));
    });
    if (first) this.#take(first);
    else void this.connection.open();
  }

  /** Only to be read once `playback.shown` is there. */
  get snapshot(): Snapshot {
    return this.playback.shown!;
  }

  get busy(): boolean {
    return this.#sender.isSending || this.playback.isPerforming;
  }

  get moves(): readonly string[] {
    return this.busy ? [] : (this.playback.shown?.moves ?? []);
  }

  /** A move that was refused is not made again. */
  get unasked(): string | null {
    const { shown } = this.playback;
    if (!shown?.moves.length || (this.#sender.triedAt === shown && !this.busy)) return null;
    if (this.#intended?.at === shown) return this.hint ? null : this.#intended.move;
    const { forced, obvious, routine } = shown.aids;
    return forced ?? (this.habits.little ? routine : obvious) ?? null;
  }

  get habits(): Habits {
    return this.roomHabits.ofViewer(this.snapshot);
  }

  get hint(): Hint | null {
    return this.coach.hint;
  }

  get remark(): Prompt | null {
    return this.#remarks.current;
  }

  get isShared(): boolean {
    return this.seats.isShared(this.snapshot);
  }

  get isHandedRound(): boolean {
    return this.seats.tokens.size > 1;
  }

  /** Whether the game has gone off in a link, as it stands. A move taken back then would make two games of it. */
  get isSent(): boolean {
    return this.#sentAt === this.playback.latest?.rev;
  }

  /** Only to be read while there is a link to send. */
  get isSendingDue(): boolean {
    return !this.isSent || this.#isToSendAgain;
  }

  /** By the newest snapshot: she sees that she has gone the wrong way while her figure is still walking. */
  get mayUndo(): boolean {
    return !this.isSent && this.seats.tokenOf(this.playback.latest?.undoer ?? null) !== undefined;
  }

  /** The seat at this device that may tell how the real dice fell, while the table is waiting for them. */
  get diceTeller(): number | undefined {
    const { shown, isPerforming } = this.playback;
    const seats =
      (!isPerforming && shown?.dice_due?.seats.filter((seat) => this.seats.tokens.has(seat))) || [];
    return seats.find((seat) => seat === shown?.you) ?? seats[0];
  }

  isAway(seat: number): boolean {
    const { presence } = this.connection;
    if (!presence || this.seats.tokens.has(seat) || presence.seats.includes(seat)) return false;
    const player = this.snapshot.players[seat];
    // A program leaves as the game ends, and is not missed then.
    if (player?.program) return !player.bot && !this.playback.latest?.over;
    return !!player?.person && !player.far;
  }

  isHere(seat: number): boolean {
    return this.seats.tokens.has(seat) && !this.snapshot.players[seat]?.bot;
  }

  cheerOf(seat: number): Cheer | null {
    return this.#cheers.of(seat);
  }

  /** Once the result is settled, the moves that the rules still want are not worth watching. */
  perform(performer: Performer<Facts>, robotsShare?: number): () => void {
    return this.playback.perform(async (what, next) => {
      if (!this.snapshot.settled || next.rev === this.snapshot.rev) await performer(what, next);
    }, robotsShare);
  }

  send(move: string, ...then: string[]): void {
    if (this.moves.length === 0) return;
    this.say(null);
    this.#wasUnasked = move === this.unasked;
    noteAid(this.snapshot, this.snapshot.seat, !isByMyself(this));
    void this.#sender.move(this.snapshot, move, then);
  }

  intend(move: string | null): void {
    this.#intended = { at: this.snapshot, move };
  }

  async tellDice([move, ...then]: string[]): Promise<void> {
    if (this.busy || this.diceTeller === undefined) return;
    this.#wasUnasked = false;
    await this.#sender.move(this.snapshot, move, then, this.diceTeller);
  }

  undo(): void {
    if (this.#sender.isSending || !this.mayUndo) return;
    this.say(null);
    void this.#sender.undo(this.playback.latest!);
  }

  noteSent(): void {
    this.#isToSendAgain = false;
    this.#sentAt = saveRoom(this.code, { sentAt: this.snapshot.rev }).sentAt;
  }

  dropHint(): void {
    this.coach.dropHint();
  }

  repeat(): void {
    this.playback.repeat();
  }

  explain(move: string): void {
    if (!this.busy && this.mode === 'play') void this.coach.explain(move);
  }

  say(remark: Prompt | null): void {
    this.#remarks.say(remark);
  }

  close(): void {
    this.#isClosed = true;
    this.#stopEffects();
    this.connection.close();
    this.playback.stop();
    hush();
  }

  #take(snapshot: Snapshot): void {
    if (this.#isClosed || this.viewer.turnsAwayFrom(snapshot) || !this.viewer.wants(snapshot)) return;
    if (this.mode === 'screen' && this.#isLeftBehind()) this.playback.skip();
    this.#noteMover(snapshot);
    this.say(null);
    keepPrivate(snapshot.names);
    this.#noteStandIns(snapshot);
    this.roomHabits.meet(snapshot);
    // How real dice fell is told in the room's frame, so a table is offered no move meanwhile.
    const offered = snapshot.dice_due ? { ...snapshot, moves: [] } : snapshot;
    this.playback.push(withEarlierEvents(offered, this.playback.latest));
    this.viewer.follow(snapshot);
  }

  #makeKeptTap(): void {
    this.#isEager = false;
    if (this.viewer.covered !== null) this.viewer.uncover();
    else if (this.moves[0] === 'throw') this.send('throw');
  }

  /** A game that a robot or another device goes on with is no longer all her own. */
  #noteStandIns(snapshot: Snapshot): void {
    if (this.mode !== 'play' || !this.seats.isUpToDate || snapshot.over) return;
    for (const seat of unaidedSeats(snapshot))
      if (!this.seats.tokens.has(seat) || snapshot.players[seat].bot) noteAid(snapshot, seat, true);
  }

  #noteMover(snapshot: Snapshot): void {
    const { latest } = this.playback;
    if (!latest || snapshot.rev === latest.rev) return;
    if (!haveSamePlayers(latest, snapshot)) this.#isPlayedElsewhere = false;
    else if (personOnTurn(latest) !== null) this.#isPlayedElsewhere = !this.#sender.isSending;
  }

  /** A person has moved, on a phone that skipped what this screen is still showing. */
  #isLeftBehind(): boolean {
    const { latest, shown } = this.playback;
    return !!latest && personOnTurn(latest) !== null && latest.seat !== shown?.seat;
  }

  /**
   * What happens while she is not looking is kept for her. With others at the table that is only the ending,
   * as they do not wait, and nor does another tab. A change of seats is never kept, since she makes it in a dialog.
   */
  readonly #isFrozen = $derived.by(() => {
    const { shown, latest } = this.playback;
    if (this.isOnShow || !shown || !latest || shown.over) return false;
    return haveSamePlayers(shown, latest) && (latest.over || !(this.isShared || this.#isPlayedElsewhere));
  });

  get #isRobotDue(): boolean {
    const { shown } = this.playback;
    if (!shown || this.busy || shown.over || shown.dice_due || this.seats.tokens.size === 0) return false;
    return !shown.names.includes(null) && !!shown.players[shown.seat]?.bot;
  }

  /** How long whoever made the last move is given to take it back. */
  get #undoMs(): number {
    const { undoer, settled, real_dice } = this.snapshot;
    // The die that caught the last jellyfish may have been tapped wrongly.
    if (settled && !real_dice) return 0;
    if (this.mayUndo) return this.#wasUnasked ? 0 : UNDO_MS;
    return this.#isRobotDue && undoer !== null && !this.isAway(undoer) ? OTHERS_UNDO_MS : 0;
  }

  /** Makes the move that needs no tap, or lets a robot play. Gives the function that calls it off. */
  #goOn(): (() => void) | undefined {
    const move = this.busy ? null : this.unasked;
    if (!move && !this.#isRobotDue) return undefined;
    const [at, said] = [this.snapshot, move && !this.snapshot.settled && pace.wait(UNASKED_MS)];
    let isWanted = true;
    const act = async () => {
      await said;
      if (!isWanted) return;
      if (move) return this.send(move);
      this.#sender.askRobot(at);
      timer = setTimeout(act, ASK_AGAIN_MS);
    };
    let timer = setTimeout(act, this.#undoMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }
}
