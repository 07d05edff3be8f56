// The client's side of the protocol: prediction, rollback and repair. README.md has the messages.
import { SEATED, SEATS, step, type World } from './rules.js';
import { checksum, copy, load } from './snapshot.js';

const [SNAPSHOT, FRAME, INPUT, CHECKSUM] = [1, 2, 3, 4];
const TICK_RATE = 60;
const MAX_AHEAD = 60;

function stepped(world: World, inputs: Uint8Array): World {
  const next = copy(world);
  step(next, inputs);
  return next;
}

export class Session {
  /** What the player is holding down. */
  buttons = 0;
  readonly seat: number;
  /** The world after the last inputs that the server sent. */
  confirmed: World;
  /** The latest comparison of checksums. */
  check = { tick: 0, ours: 0n, theirs: 0n };
  /** The latest desync: the first tick that differed, and that of the snapshot that repaired it. */
  desync?: { tick: number; repaired?: number };
  readonly counts = { compared: 0, rollbacks: 0, desyncs: 0 };

  /** One guess for each tick after `confirmed`, with the world that it leads to. */
  #future: { inputs: Uint8Array; world: World }[] = [];
  #lastInputs: Uint8Array = new Uint8Array(SEATS);
  #sentButtons = 0;
  /** In ticks. Predicting this far ahead gets our inputs to the server in time. */
  #roundTrip = 1;
  #fraction = 0;
  readonly #send: (message: ArrayBuffer) => void;

  /** Starts from the server's first message. */
  constructor(snapshot: Uint8Array, send: (message: ArrayBuffer) => void) {
    this.seat = snapshot[1];
    this.confirmed = load(snapshot.subarray(2));
    this.#send = send;
  }

  /** The world to show. */
  get predicted(): World {
    return this.#future.at(-1)?.world ?? this.confirmed;
  }

  /**
   * Lets time pass, a little faster or slower so as to stay just over a round trip ahead. Returns how
   * much of the next tick has passed.
   */
  advance(seconds: number): number {
    const pace = 1 + (this.#roundTrip + 2 - this.#future.length) / 50;
    this.#fraction += Math.min(seconds, 0.1) * TICK_RATE * Math.max(pace, 0);
    for (; this.#fraction >= 1; this.#fraction--) this.#predict();
    return this.#fraction;
  }

  receive(message: Uint8Array): void {
    if (message[0] === SNAPSHOT) this.#repair(load(message.subarray(2)));
    if (message[0] !== FRAME) return;
    const view = new DataView(message.buffer, message.byteOffset);
    this.#compare(view.getUint32(1, true), view.getBigUint64(5, true));
    this.#confirm(message.subarray(14));
    // Small steps settle on the median, and one hiccup barely moves it.
    this.#roundTrip += Math.sign(Math.min(message[13], MAX_AHEAD) - this.#roundTrip) / 8;
    // Stay ahead even when `advance` is not called, as in a hidden tab.
    while (this.#future.length < this.#roundTrip) this.#predict();
  }

  /** Predicts again from `confirmed`, with what is now known of the other players. */
  replay(): void {
    let world = this.confirmed;
    this.#future = this.#future.map((old) => {
      const inputs = this.#guess(old.inputs[this.seat]);
      world = stepped(world, inputs);
      return { inputs, world };
    });
  }

  /** The others probably still hold what they last held. */
  #guess(buttons: number): Uint8Array {
    return this.#lastInputs.map((input, seat) => (seat === this.seat ? buttons | SEATED : input));
  }

  #predict(): void {
    if (this.#future.length >= MAX_AHEAD) return;
    if (this.buttons !== this.#sentButtons) {
      this.#post(INPUT, this.predicted.tick, BigInt(this.buttons));
      this.#sentButtons = this.buttons;
    }
    const inputs = this.#guess(this.buttons);
    this.#future.push({ inputs, world: stepped(this.predicted, inputs) });
  }

  #confirm(inputs: Uint8Array): void {
    this.#lastInputs = inputs;
    const guess = this.#future.shift();
    if (guess?.inputs.every((input, seat) => input === inputs[seat])) {
      this.confirmed = guess.world;
    } else {
      if (guess) this.counts.rollbacks++;
      this.confirmed = stepped(this.confirmed, inputs);
      this.replay();
    }
  }

  /** The server compares too, and answers a wrong checksum with a snapshot. */
  #compare(tick: number, theirs: bigint): void {
    const ours = checksum(this.confirmed);
    this.#post(CHECKSUM, tick, ours);
    this.check = { tick, ours, theirs };
    this.counts.compared++;
    const awaitingRepair = this.desync && this.desync.repaired === undefined;
    if (ours === theirs || awaitingRepair) return;
    this.desync = { tick };
    this.counts.desyncs++;
  }

  #repair(world: World): void {
    if (this.desync) this.desync.repaired = world.tick;
    this.#future = this.#future.filter((guess) => guess.world.tick > world.tick);
    this.confirmed = world;
    this.replay();
  }

  #post(type: number, tick: number, value: bigint): void {
    const view = new DataView(new ArrayBuffer(13));
    view.setUint8(0, type);
    view.setUint32(1, tick, true);
    view.setBigUint64(5, value, true);
    this.#send(view.buffer);
  }
}
