// What a game tells the parents' report. The report is only a frame, and chooses by priority.
import type { CSSResult, TemplateResult } from 'lit';
import type { Options, Play } from '../core/records.ts';
import type { Note } from '../core/sound.ts';
import type { Span } from './span.ts';

/** One child's plays of the game. */
export interface GameLog<O extends Options = Options, Detail = unknown> {
  readonly today: string;
  /** In the order played. For ladders, and whatever else needs no date. */
  readonly plays: readonly Play<O, Detail>[];
  /** Oldest first, without any that a wrong clock put in the future. For all that has a date. */
  readonly dated: readonly Play<O, Detail>[];
  /** The child's plays of all games. */
  readonly playsInAll: number;
}

/** Of several, the highest is shown: about 10 for the everyday, and 30 for what is due now. */
export interface Ranked {
  readonly priority: number;
}

export interface Headline extends Ranked {
  /** The one sentence to read. */
  readonly sentence: string;
  /** How sure it is. */
  readonly details: readonly string[];
  /** A button that plays what the sentence speaks of. */
  readonly example?: { readonly label: string; readonly notes: readonly Note[] };
}

/** What to play next. */
export interface Advice extends Ranked {
  readonly reason: string;
  readonly label: string;
  readonly route: string;
}

/** Something to sing together, away from the screen. */
export interface SingingGame extends Ranked {
  readonly title: string;
  readonly how: string;
}

/** A card of the report. */
export interface Section {
  readonly title: string;
  readonly content: TemplateResult;
  /** It may share a row with another. */
  readonly isNarrow?: boolean;
}

/** What a game can say of a child. The words are made on request, in the language of the moment. */
export interface Findings {
  headline?(childName: string): Headline | undefined;
  advice?(): Advice | undefined;
  singingGame?(): SingingGame | undefined;
  sections?(span: Span): readonly Section[];
  /** The day of the latest measurement. The report opens on a period that includes it. */
  readonly measuredOn?: string | undefined;
}

export interface CsvColumn<O extends Options = Options, Detail = unknown> {
  /** Games that give the same heading share the column. */
  readonly heading: string;
  /** A number is rounded to a whole one. */
  cell(play: Play<O, Detail>): string | number | undefined;
}

/** A game's `report.ts` exports one as `report`. It is loaded only with the parents' area. */
export interface GameReport<O extends Options = Options, Detail = unknown> {
  /** Does the slow work, once for each reading of the log. */
  read(log: GameLog<O, Detail>): Findings;
  /** They follow the columns that every game has. */
  csvColumns?(): readonly CsvColumn<O, Detail>[];
  /** Before any play: what this game will show here, and how to begin. */
  introduction?(): { readonly shows: string; readonly begin?: string };
  /** For its sections, which also have the classes of the parents' area. */
  readonly styles?: CSSResult;
}
