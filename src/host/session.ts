import {
  PRAISE,
  quietly,
  SAY_TASK,
  TICK_MS,
  type Action,
  type Cue,
  type CuedBeat,
  type GameState,
  type HostAction,
  type Rules,
  type Step,
  type Timed,
} from '../core/game-rules.ts';
import type { Microphone } from '../platform/audio/microphone-service.ts';
import { datedAt, withTime } from '../core/plays.ts';
import type { Melody, SavedGame } from '../core/records.ts';
import type { SoundPlayer } from '../platform/audio/service.ts';
import { localDay, momentNow } from '../platform/clock.ts';
import type { Guide } from '../platform/speech/guide.ts';
import type { Lines } from './lines.ts';

/** A running clock is saved this often. Moves are saved as they are made. */
const SAVE_CLOCK_EVERY_MS = 1000;
/** This long after their last move a child has wandered off, and time stops counting. */
const LONGEST_THOUGHT_MS = 30_000;
/** After a longer stall the game slows down, and does not jump ahead of the child. */
const MOST_CATCH_UP_MS = 500;

type Rule = (state: GameState) => Step<GameState, Action>;
type SoundCue = Exclude<Cue<Action>, { say: string } | { keep: Melody }>;

export interface SessionWiring {
  readonly player: SoundPlayer;
  readonly microphone?: Microphone;
  readonly guide: Guide;
  readonly lines: Lines;
  readonly onSave: () => void;
  readonly onTune: (melody: Melody) => void;
  /** Called once, as soon as the outcome is decided. */
  readonly onDecided: () => void;
  readonly onChange: () => void;
}

/** One game being played: feeds moves and ticks to its rules, sounds their cues and counts the time. */
export class Session {
  isRunning = false;
  /** The child has made a first move, so there is something to lose. */
  hasMoved: boolean;
  /** What the rules threw, if they have. */
  fault?: unknown;

  /** The latest line for a screen reader. One that is said twice is two objects. */
  said?: { readonly words: string };

  /** A phrase that lets the guide finish, and the cues that came after it. */
  private held: SoundCue[] = [];
  private wasReminded = false;
  private frame?: number;
  private beatTimers: ReturnType<typeof setTimeout>[] = [];
  // These five are readings of `performance.now()`.
  private movedAt = 0;
  private countedUntil = 0;
  private tickedUntil = 0;
  private savedAt = 0;
  private phraseBeganAt = 0;

  constructor(
    private readonly rules: Rules,
    public game: SavedGame<GameState>,
    private readonly wiring: SessionWiring,
  ) {
    this.hasMoved = rules.record(game.state) !== undefined;
  }

  get isDecided(): boolean {
    return this.rules.outcome(this.game.state) !== undefined;
  }

  get waitsOnTime(): boolean {
    return this.rules.waitsOnTime(this.game.state);
  }

  /** A child who `isNew` to the game is first told what to do. */
  resume(isNew = false): void {
    this.isRunning = true;
    if (isNew && !this.hasMoved) this.say(SAY_TASK.say);
    this.movedAt = this.countedUntil = this.phraseBeganAt = Math.round(performance.now());
    this.act({ type: 'resume' });
  }

  pause(): void {
    if (!this.isRunning) return;
    this.countTime();
    this.isRunning = false;
    this.held = [];
    this.wiring.guide.hush();
    if (!this.fault) this.step((state) => this.rules.pause?.(state) ?? quietly(state));
    this.stopTicking();
    this.stopBeatTimers();
    this.wiring.player.stop();
    this.save();
  }

  /** Tells a child who has stopped what to do, once. That interrupts a question, so it is put afresh. */
  remind(): void {
    if (this.wasReminded || !this.isRunning || !this.wiring.guide.canSpeak) return;
    this.wasReminded = true;
    if (this.say(SAY_TASK.say)) this.act({ type: 'resume' });
  }

  /** The guide has finished, or has had its time. */
  release(): void {
    for (const cue of this.held.splice(0)) this.carryOut(cue);
  }

  /** Something that the child did, with the `timeStamp` of its event. */
  move(action: Action, timeStamp: number): void {
    this.wasReminded = false;
    this.wiring.guide.hush();
    // The two clocks drift apart, so they are compared afresh whenever the audio clock runs.
    const heard = this.wiring.player.phraseSeconds;
    if (heard !== undefined) this.phraseBeganAt = performance.now() - 1000 * heard;
    const timed: Action & Timed = { at: (timeStamp - this.phraseBeganAt) / 1000, ...action };
    this.noteActivity();
    this.act(timed);
  }

  /** Brings the time played up to now. Time that spans midnight is shared between its two days. */
  countTime(): void {
    if (!this.isRunning) return;
    const now = Math.round(performance.now());
    const until = Math.min(now, this.movedAt + LONGEST_THOUGHT_MS);
    const ms = until - this.countedUntil;
    this.countedUntil = now;
    if (ms <= 0) return;
    const end = Date.now() - (now - until);
    const beforeMidnight = Math.max(0, ms - (end - new Date(end).setHours(0, 0, 0, 0)));
    if (beforeMidnight > 0)
      this.game = withTime(this.game, localDay(new Date(end - ms)), beforeMidnight);
    this.game = withTime(this.game, localDay(new Date(end)), ms - beforeMidnight);
  }

  private noteActivity(): void {
    this.countTime();
    this.movedAt = Math.round(performance.now());
  }

  private act(action: Action): void {
    if (!this.isRunning) return;
    this.step((state) => this.rules.step(state, action));
    this.save();
    this.settle();
  }

  private step(rule: Rule): void {
    const { wasDecided, state, cues } = this.askRules(rule);
    this.game = { ...this.game, state };
    // Sound goes first, ahead of saving and drawing.
    for (const cue of cues) {
      if ('keep' in cue) this.wiring.onTune(cue.keep);
      else if (!('say' in cue)) this.carryOut(cue);
      else {
        const words = this.say(cue.say);
        // Nothing waits for a screen reader, so it would say these two over the notes.
        if (words && cue.say !== SAY_TASK.say && cue.say !== PRAISE.say) this.said = { words };
      }
    }
    if (!this.hasMoved && this.rules.record(state)) {
      this.hasMoved = true;
      this.game = datedAt(this.game, momentNow());
    }
    if (!wasDecided && this.isDecided) {
      this.countTime();
      this.wiring.onDecided();
    }
  }

  private say(id: string): string | undefined {
    const words = this.wiring.lines.wordsFor(id, this.game.state);
    if (words && this.isRunning) this.wiring.guide.say(words);
    return words;
  }

  private carryOut(cue: SoundCue): void {
    const { player, guide } = this.wiring;
    if (this.held.length > 0) this.held.push(cue);
    else if ('part' in cue) player.mutePart(cue.part, cue.muted);
    else if (!('phrase' in cue)) player.play(cue);
    else if (guide.isSpeaking) {
      this.playPhrase([]);
      this.held.push(cue);
    } else {
      // A slow voice must not begin over the notes.
      guide.hush();
      this.playPhrase(cue.phrase);
    }
  }

  private askRules(rule: Rule): ReturnType<Rule> & { wasDecided: boolean } {
    try {
      return { wasDecided: this.isDecided, ...rule(this.game.state) };
    } catch (error) {
      this.fault = error;
      throw error;
    }
  }

  private playPhrase(beats: readonly CuedBeat<Action>[]): void {
    const { player } = this.wiring;
    const onHeard = ({ action }: CuedBeat<Action>): void => action && this.act(action);
    this.stopBeatTimers();
    this.phraseBeganAt = performance.now();
    // With no audio clock, a game that can do without sound keeps its beats on timers.
    if (player.blocked && !this.rules.needs(this.game.state.options).sound)
      this.beatTimers = beats.map((beat) => setTimeout(() => onHeard(beat), beat.at * 1000));
    else player.playPhrase(beats, onHeard);
  }

  private stopBeatTimers(): void {
    this.beatTimers.splice(0).forEach(clearTimeout);
  }

  private save(): void {
    if (this.isDecided) return;
    this.countTime();
    this.savedAt = performance.now();
    this.wiring.onSave();
  }

  /** Frames are asked for only while the rules wait on time, so an idle screen draws nothing. */
  private settle(): void {
    if (!this.isRunning || !this.waitsOnTime) {
      this.stopTicking();
    } else if (this.frame === undefined) {
      this.tickedUntil = performance.now();
      this.frame = requestAnimationFrame(this.onFrame);
    }
    this.wiring.onChange();
  }

  private stopTicking(): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.frame = undefined;
  }

  private readonly onFrame = (): void => {
    this.frame = requestAnimationFrame(this.onFrame);
    const now = performance.now();
    const from = Math.max(this.tickedUntil, now - MOST_CATCH_UP_MS);
    const count = Math.floor((now - from) / TICK_MS);
    this.tickedUntil = from + count * TICK_MS;
    if (count > 0) this.tick(count);
  };

  private tick(count: number): void {
    const listens = (): boolean => this.rules.listens?.(this.game.state) ?? false;
    const { guide } = this.wiring;
    const isByEar = this.rules.needs(this.game.state.options).sound && !this.rules.isToy;
    const isHeld = (): boolean =>
      this.held.length > 0 || (guide.isSpeaking && (isByEar || listens()));
    if (isHeld()) return;
    if (listens()) guide.hush();
    // Finding a pitch is costly, so one reading serves all the ticks of a frame.
    const reading = listens() ? this.wiring.microphone?.read() : undefined;
    if (reading?.pitch) this.noteActivity();
    for (let done = 0; done < count && this.isRunning && this.waitsOnTime && !isHeld(); done++) {
      const tick: HostAction = listens() ? { type: 'tick', reading } : { type: 'tick' };
      this.step((state) => this.rules.step(state, tick));
    }
    if (!this.waitsOnTime || performance.now() - this.savedAt >= SAVE_CLOCK_EVERY_MS) this.save();
    this.settle();
  }
}
