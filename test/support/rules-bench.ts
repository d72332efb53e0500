import { TICK_MS } from '../../src/core/game-rules.ts';

const LONGEST_GAME_MS = 60 * 60_000;
const TOY_MOVES = 20;

/** A tick in which the microphone hears this pitch in a quiet room, or null, or else a whole reading. */
export const tickWith = (heard) => ({
  type: 'tick',
  reading: heard?.decibels ? heard : { pitch: heard, decibels: heard === null ? -70 : -26 },
});

/** Hosts a game's rules with no browser: it ticks, and reports a phrase's beats as time passes. */
export class Bench {
  cues = [];
  elapsedMs = 0;
  #beats = [];
  #phraseBeganMs = 0;

  /** `sing(state)` is the child's voice: what `tickWith` takes. */
  constructor(rules, state, sing = () => null) {
    this.sing = sing;
    this.rules = rules;
    this.state = state;
    this.act({ type: 'resume' });
  }

  get sounds() {
    return this.cues
      .flatMap((cue) => cue.phrase?.flatMap(({ sound }) => sound ?? []) ?? cue)
      .filter(({ voice }) => voice);
  }

  get isIdle() {
    return this.#beats.length === 0 && !this.rules.waitsOnTime(this.state);
  }

  /** Returns the cues of this action, which is timed as the host times a move. */
  act(action) {
    const { state, cues } = this.rules.step(this.state, {
      at: (this.elapsedMs - this.#phraseBeganMs) / 1000,
      ...action,
    });
    this.state = state;
    this.cues.push(...cues);
    for (const { phrase } of cues.filter((cue) => cue.phrase)) {
      this.#phraseBeganMs = this.elapsedMs;
      this.#beats = phrase
        .filter((beat) => beat.action)
        .map((beat) => ({ dueMs: this.elapsedMs + beat.at * 1000, action: beat.action }))
        .sort((a, b) => a.dueMs - b.dueMs);
    }
    return cues;
  }

  #tick() {
    const isListening = this.rules.listens?.(this.state);
    this.act(isListening ? tickWith(this.sing(this.state)) : { type: 'tick' });
  }

  wait(ms) {
    const untilMs = this.elapsedMs + ms;
    while (this.elapsedMs < untilMs && !this.isIdle) {
      this.elapsedMs += TICK_MS;
      if (this.rules.waitsOnTime(this.state)) this.#tick();
      while (this.#beats[0]?.dueMs <= this.elapsedMs) this.act(this.#beats.shift().action);
    }
    this.elapsedMs = Math.max(untilMs, this.elapsedMs);
  }

  /** A pause cancels the phrase, as a reload does. */
  pauseAndResume() {
    const paused = this.rules.pause?.(this.state);
    this.state = paused?.state ?? this.state;
    this.cues.push(...(paused?.cues ?? []));
    this.#beats = [];
    this.act({ type: 'resume' });
  }

  /** Makes the player's next move, if it has one, and lets a moment pass. */
  move(nextMove) {
    const action = this.rules.outcome(this.state) ? undefined : nextMove(this.state);
    if (action) this.act(action);
    this.wait(100);
  }

  /** Plays until the result would show. A toy has none, so it is played for a while. */
  playOut(nextMove) {
    if (this.rules.isToy) {
      for (let count = 0; count < TOY_MOVES; count++) this.move(nextMove);
      return this.state;
    }
    while (!this.rules.outcome(this.state) || this.rules.waitsOnTime(this.state)) {
      if (this.elapsedMs > LONGEST_GAME_MS) throw new Error('The game does not end');
      this.move(nextMove);
    }
    return this.state;
  }
}
