// What a game brings to the parents' report, below the overview. The report is only a frame.
import type { CSSResult, TemplateResult } from 'lit';
import type { Options, Play } from '../../core/records.ts';
import type { Assessment, SkillLog } from './skill.ts';
import type { Span } from './span.ts';

export interface SectionLog<O extends Options = Options, Detail = unknown> extends SkillLog {
  readonly assessment: Assessment;
  /** The period on show. */
  readonly span: Span;
  /** The game's whole plays, in the order played. They are slow to read, so ask only if need be. */
  readonly plays: () => Promise<readonly Play<O, Detail>[]>;
}

export interface CsvColumn<O extends Options = Options, Detail = unknown> {
  /** With its unit, if it has one. */
  readonly heading: string;
  /** The first release's file had this column, so it stays ahead of all that were added since. */
  readonly isFirst?: boolean;
  /** A number is rounded to a whole one. */
  cell(play: Play<O, Detail>): string | number | undefined;
}

/** A game's `report.ts` exports one as `report`. It is loaded only with the parents' area. */
export interface GameReport<O extends Options = Options, Detail = unknown> {
  /** What the skill is, in a sentence for a parent with no musical training. */
  about(): string;
  /** The body of the skill's card, once the game has been played. */
  section(log: SectionLog<O, Detail>): TemplateResult;
  stepName?(index: number): string;
  /** The route options that open the ladder's next play and the check, if the bare route does not. */
  readonly routes?: { readonly next?: string; readonly check?: string };
  /** They follow the columns that every game has. */
  csvColumns?(): readonly CsvColumn<O, Detail>[];
  /** For its section, which also has the classes of the parents' area. */
  readonly styles?: CSSResult;
}
