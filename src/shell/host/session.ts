import type { Action, CuedBeat, GameState, Rules } from '../../core/game-rules.ts';
import { playOf } from '../../core/plays.ts';
import type { Play, SavedGame } from '../../core/records.ts';
import type { SoundPlayer } from '../../core/sound.ts';
import { SilentPhrase } from './silent-phrase.ts';
import { Ticker } from './ticker.ts';

/** A running clock is saved this often. Moves are saved as they are made. */
const SAVE_CLOCK_EVERY_MS = 1000;
/** A longer gap between moves is a child who has wandered off, and is not time played. */
const LONGEST_THOUGHT_MS = 30_000;

export interface SessionOutputs {
  readonly player: SoundPlayer;
  readonly save: (game: SavedGame<GameState>) => void;
  /** Called once, as soon as the outcome is decided. */
  readonly finish: (play: Play) => void;
  readonly changed: () => void;
}

/** One game in hand: feeds actions and time to its rules, and passes on what comes of them. */
export class Session {
  /** A session starts out paused. */
  paused = true;

  private activeAt = 0;
  private savedAt = 0;
  private readonly silentPhrase = new SilentPhrase();
  private readonly ticker = new Ticker((count) => this.tick(count));

  constructor(
    private readonly rules: Rules,
    public game: SavedGame<GameState>,
    private readonly outputs: SessionOutputs,
  ) {}

  get isDecided(): boolean {
    return this.rules.outcome(this.game.state) !== undefined;
  }

  /** Decided, and with nothing left to watch or hear before the result shows. */
  get isOver(): boolean {
    return this.isDecided && (this.paused || !this.rules.waitsOnTime(this.game.state));
  }

  resume(): void {
    this.paused = false;
    this.activeAt = Math.round(performance.now());
    this.act({ type: 'resume' });
  }

  pause(): void {
    if (this.paused) return;
    this.countTime();
    this.paused = true;
    this.ticker.stop();
    this.silentPhrase.stop();
    this.outputs.player.stop();
    this.save();
    this.outputs.changed();
  }

  act(action: Action): void {
    if (this.paused) return;
    this.apply(action);
    this.save();
    this.settle();
  }

  private tick(count: number): void {
    const waits = (): boolean => this.rules.waitsOnTime(this.game.state);
    for (let done = 0; done < count && waits(); done++) this.apply({ type: 'tick' });
    if (!waits() || performance.now() - this.savedAt >= SAVE_CLOCK_EVERY_MS) this.save();
    this.settle();
  }

  private apply(action: Action): void {
    const { player, finish } = this.outputs;
    const earlierOutcome = this.rules.outcome(this.game.state);
    const { state, cues } = this.rules.step(this.game.state, action);
    // Sound goes first, ahead of saving and drawing.
    for (const cue of cues) {
      if (!('phrase' in cue)) player.play(cue);
      else this.playPhrase(cue.phrase);
    }
    this.game = { ...this.game, state };
    this.countTime();
    const play = !earlierOutcome && this.isDecided && playOf(this.rules, this.game);
    if (play) finish(play);
  }

  private playPhrase(beats: readonly CuedBeat<Action>[]): void {
    const { player } = this.outputs;
    const onHeard = ({ action }: CuedBeat<Action>): void => action && this.act(action);
    this.silentPhrase.stop();
    if (player.blocked && !this.rules.needs(this.game.state.options).sound)
      this.silentPhrase.play(beats, onHeard);
    else player.playPhrase(beats, onHeard);
  }

  private countTime(): void {
    const now = Math.round(performance.now());
    const elapsed = Math.min(now - this.activeAt, LONGEST_THOUGHT_MS);
    this.game = { ...this.game, playedMs: this.game.playedMs + elapsed };
    this.activeAt = now;
  }

  private save(): void {
    if (this.isDecided) return;
    this.savedAt = performance.now();
    this.outputs.save(this.game);
  }

  private settle(): void {
    if (this.rules.waitsOnTime(this.game.state)) this.ticker.start();
    else this.ticker.stop();
    this.outputs.changed();
  }
}
