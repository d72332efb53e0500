import type { TemplateResult } from 'lit';
import type { Action, GameState, RouteOptions, Rules } from './game-rules.ts';
import type { PastPlay } from './marks.ts';
import type { Child, Keys, Learner, Options, Tune } from './records.ts';
import type { Sound } from './sound.ts';

/** One picture on a start screen, and the options that result from tapping it. */
export interface PictureOption<O extends Options = Options> {
  readonly label: string;
  /** Written under the picture, where the label is too long for that. */
  readonly caption?: string;
  readonly picture: TemplateResult;
  readonly selected: boolean;
  readonly options: O;
  /** Played on tapping, to show what is being picked. */
  readonly sound?: Sound;
}

/** A row of pictures, of which one is selected. */
export interface Choice<O extends Options = Options> {
  readonly label: string;
  readonly picks: readonly PictureOption<O>[];
}

/** The row for one of the options. A value's look may bring options of its own. */
export const choiceOf = <O extends Options, Key extends keyof O>(
  options: O,
  label: string,
  key: Key,
  values: readonly O[Key][],
  look: (value: O[Key]) => Pick<PictureOption, 'label' | 'picture'> & Partial<PictureOption<O>>,
): Choice<O> => ({
  label,
  picks: values.map((value) => ({
    selected: options[key] === value,
    options: { ...options, [key]: value },
    ...look(value),
  })),
});

/** What a game puts on the host's start screen. Its elements may emit `choose` and `sound`. */
export interface StartScreen<O extends Options = Options> {
  /** Ways to play, shown in the top bar. */
  readonly modes?: Choice<O>;
  /** A map or a picture, which shows first. */
  readonly scene?: TemplateResult;
  /** Shown on request, in the scene's place. With no scene and no preview they show at once. */
  readonly choices: readonly Choice<O>[];
  /** Lays the choices out, where they are too many for a row each. */
  readonly choicesLayout?: TemplateResult;
  /** Stands beside the Play button. */
  readonly preview?: TemplateResult;
  /** The level that these options would be logged under. The host shows the child's best on it. */
  readonly level?: string;
}

/** What a game's element may show besides its state. */
export interface BoardContext {
  readonly child: Child;
  readonly keys: Keys;
  /** The child's kept tunes, oldest first, without the deleted ones. */
  readonly tunes: readonly Tune[];
}

/** What the helping hand shows. It must not depend on an answer that the game measures. */
export interface Hint {
  /** A demonstration taps right moves in turn. Pointing lights up all the choices at once. */
  readonly kind: 'demonstrate' | 'point';
  /** Shown at once and for longer, even to a child who has played before. */
  readonly isTutorial?: boolean;
  /** The tag of an element within the game's own. */
  readonly element: string;
  /** Finds the things to tap in that element. */
  readonly selector: string;
  /** Which of them, and in what order. All, if left out. */
  readonly places?: readonly number[];
}

/** The level or step that follows a game. */
export interface NextLevel {
  readonly label: string;
  /** An svg that fills a square. */
  readonly picture?: TemplateResult;
  /** False where it is no advance, as with a step back. It then has no arrow. */
  readonly isStepOn?: boolean;
}

/** A result to send to someone. It holds no name. */
export interface SharedResult {
  readonly text: string;
  /** A PNG. */
  readonly picture: Blob;
  /** With the play's seed, these deal the same game. */
  readonly route: RouteOptions;
}

export interface GameView<
  O extends Options = Options,
  S extends GameState<O> = GameState<O>,
  Detail = unknown,
> {
  startScreen(
    options: O,
    plays: readonly PastPlay<O, Detail>[],
    child: Child,
    learner: Learner,
  ): StartScreen<O>;
  /** The difficulty settings for the parents' area, if not the start screen's modes and choices. */
  settings?(options: O): readonly Choice<O>[];
  /** The game's element, which takes the state and emits `action` or `delete-tune`. */
  board(state: S, context: BoardContext): TemplateResult;
  /** What the child could do now, or nothing while the game is not waiting for them. */
  hint(state: S): Hint | undefined;
  /**
   * The line that a `say` cue names, in a few words and with no name. The host also asks for the
   * task's in a child's first game, and when they have stopped while there is a hint.
   */
  words?(id: string, state: S): string | undefined;
  /** The middle of the top bar. */
  status(state: S): TemplateResult;
  /** The name of the result dialog. */
  resultTitle(state: S): string;
  /** A picture in the result dialog, under its name, about 6em tall at most. The last play is this one. */
  resultScene?(
    state: S,
    plays: readonly PastPlay<O, Detail>[],
    child: Child,
  ): TemplateResult | undefined;
  /**
   * Where "Play again" leads, if not to what was just played. The button then shows that, with an
   * arrow. The last play is this one.
   */
  next?(state: S, plays: readonly PastPlay<O, Detail>[]): NextLevel | undefined;
  /** A score in words, such as "9 turns". */
  describeScore(value: number, level: string): string;
  /** A logged level id in words. */
  describeLevel(level: string): string;
  /** For a game whose results can be shared. The host adds the link, behind the parents' gate. */
  share?(state: S): Promise<SharedResult>;
}

export interface Game<
  O extends Options = Options,
  S extends GameState<O> = GameState<O>,
  A extends Action = Action,
  Detail = unknown,
> {
  readonly rules: Rules<O, S, A, Detail>;
  readonly view: GameView<O, S, Detail>;
}

/** The little that the home screen knows of a game before loading it. */
export interface GameEntry {
  /** The game's route, and its name in stored data. */
  readonly id: string;
  title(): string;
  /** The name of a colour token, such as 'teal'. */
  readonly colour: string;
  /** Where its tile stands: with the music, or with the other games. */
  readonly group: 'music' | 'more';
  /** Until a parent allows the microphone, the game has no tile and its route asks for a grown-up. */
  readonly needsMicrophone?: boolean;
  load(): Promise<Game>;
}
