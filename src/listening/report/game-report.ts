// How a game brings its skill to the parents. Its row, card, column and part of a link follow from
// this and from its course.
import type { CSSResult, TemplateResult } from 'lit';
import type { Mark } from '../../core/marks.ts';
import type { Learner, Options, Play } from '../../core/records.ts';
import type { Skill, SkillVerdict } from '../../learning/verdict.ts';
import type { Span } from './span.ts';
import type { Unit } from './units.ts';

/** It holds nothing that was played in a noisy room. */
export interface SkillLog<O extends Options = Options, Detail = unknown> {
  readonly verdict: SkillVerdict;
  readonly learner: Learner;
  /** In the order played, without any that a wrong clock put in the future. */
  readonly marks: readonly Mark[];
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
  /** A number is rounded to a whole one. A play in a noisy room has none. */
  cell(play: Play<O, Detail>): string | number | undefined;
}

/** A game's `report.ts` exports one as `report`. It is loaded only with the parents' area. */
export interface GameReport<O extends Options = Options, Detail = unknown> extends Pick<
  Skill,
  'levels' | 'atLeast'
> {
  /** Its place among the skills. Spreadsheets are read by column, so a new skill takes the next. */
  readonly order: number;
  readonly picture: TemplateResult;
  name(): string;
  /** What the skill is, in a sentence for a parent with no musical training. */
  about(): string;
  /** For a game with a scale. `amount` is a figure in the unit's words. */
  readonly measure?: {
    readonly unit: Unit;
    /** The title of its chart. */
    title(): string;
    /** What the child can do, as a phrase for its row and as a sentence for the headline. */
    row(amount: string): string;
    headline(child: string, amount: string): string;
  };
  /** For a game with a ladder. */
  stepName?(index: number): string;
  /** For an exercise of its course that is no step, such as a song. */
  exerciseName?(id: string): string | undefined;
  /** Whatever its card holds besides the ladder and the chart. */
  details?(log: SkillLog<O, Detail>): unknown;
  /** They follow the columns that every game has. */
  csvColumns?(): readonly CsvColumn<O, Detail>[];
  /** For its details, which also have the classes of the parents' area. */
  readonly styles?: CSSResult;
}
