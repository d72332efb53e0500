import { STANDARD, type LadderStep } from '../../../learning/ladder.ts';

export const LIGHTS = ['all', 'first', 'none'] as const;
export type Lights = (typeof LIGHTS)[number];

/** What makes a tune hard. Apart from the lights, a larger number is harder. */
export interface Level {
  readonly bars: number;
  readonly notes: number;
  /** Which bars light as the cat plays. */
  readonly lights: Lights;
  /** With only two bars: 0 for an octave apart, 1 for a fifth, 2 for a fourth, 3 for so and mi. */
  readonly closeness: number;
  /** The most bars that a tune moves at once. */
  readonly leap: number;
  /** Beats a minute. */
  readonly tempo: number;
  /** How many lengths a note may have: one beat; also two; also half. */
  readonly lengths: number;
  /** How many bars an unlit tune may start on. */
  readonly starts: number;
  /** The bars are do, so and high do. */
  readonly isBugle: boolean;
}

export interface CopyStep extends LadderStep {
  /** As a link deals it. */
  readonly level: Level;
  /** The one thing that is harder than in the step before. */
  readonly harder: keyof Level;
}

export const FIRST_LEVEL: Level = {
  bars: 2,
  notes: 2,
  lights: 'all',
  closeness: 3,
  leap: 1,
  tempo: 76,
  lengths: 1,
  starts: 2,
  isBugle: false,
};

const BUGLE_TEMPO = 84;

/** The standard question's bars lie so far apart that a tune's length is what makes it hard. */
export const bugleCall = (notes: number, lights: Lights = 'none'): Level => ({
  ...FIRST_LEVEL,
  ...{ bars: 3, isBugle: true, notes, lights, leap: 2, tempo: BUGLE_TEMPO, starts: 8 },
});

const LESSONS = 4;

/** What gets harder at a step, and anything that gets easier to make up for it. */
type Change = {
  [Key in keyof Level]: readonly [id: string, Key, Level[Key], easier?: Partial<Level>];
}[keyof Level];

/** A new bar or a longer tune comes with its first bar lit, and the next step puts that light out. */
const growing = (id: string, key: 'bars' | 'notes', count: number): Change[] => [
  [`${id}-first-lit`, key, count, { lights: 'first' }],
  [id, 'lights', 'none'],
];

const CHANGES: readonly Change[] = [
  ['two-notes-lit', 'lights', 'all'],
  ['three-notes-lit', 'notes', 3],
  ['three-bars-lit', 'bars', 3],
  ['two-notes-first-lit', 'lights', 'first', { bars: 2, notes: 2 }],
  // Many four-year-olds cannot yet hear which of so and mi is the higher.
  ['octave-apart', 'lights', 'none', { closeness: 0 }],
  ['fifth-apart', 'closeness', 1],
  ['fourth-apart', 'closeness', 2],
  ['two-notes', 'closeness', 3],
  ...growing('three-notes', 'notes', 3),
  ...growing('la', 'bars', 3),
  ['leap-2', 'leap', 2],
  ['tempo-84', 'tempo', 84],
  ...growing('do', 'bars', 4),
  ['long-notes', 'lengths', 2],
  ...growing('re', 'bars', 5),
  ['start-on-do', 'starts', 3],
  ...growing('four-notes', 'notes', 4),
  ['leap-3', 'leap', 3],
  ['tempo-92', 'tempo', 92],
  ...growing('high-do', 'bars', 6),
  ...growing('fa', 'bars', 7),
  ...growing('ti', 'bars', 8),
  ['tempo-100', 'tempo', 100],
  ...growing('five-notes', 'notes', 5),
  ['leap-4', 'leap', 4],
  ['short-notes', 'lengths', 3],
  ...growing('six-notes', 'notes', 6),
  ['leap-5', 'leap', 5],
  ['start-anywhere', 'starts', 8],
  ['tempo-112', 'tempo', 112],
  ...growing('seven-notes', 'notes', 7),
  ['leap-7', 'leap', 7],
  ...growing('eight-notes', 'notes', 8),
];

/** A longer tune is a mark on the way. The other steps are asked at a length that suits the child. */
function kindOf(id: string, harder: keyof Level, level: Level): Pick<CopyStep, 'kind' | 'value'> {
  const { bars, notes, lights, tempo } = level;
  if (/^(three|four|five|six|seven|eight)-notes/.test(id)) return { kind: STANDARD, value: notes };
  if (harder === 'lengths' || (harder === 'tempo' && tempo > BUGLE_TEMPO)) return { kind: harder };
  return { kind: bars === 2 ? 'two-bars' : lights === 'first' ? 'new-bar' : 'by-ear' };
}

export const STEPS = CHANGES.reduce<readonly CopyStep[]>((steps, change, index) => {
  const [id, harder, value, easier] = change;
  const level = { ...(steps.at(-1)?.level ?? FIRST_LEVEL), ...easier, [harder]: value };
  const rest = index < LESSONS ? { isLesson: true } : kindOf(id, harder, level);
  return [...steps, { id, level, harder, ...rest }];
}, []);

export const stepIndex = (id: string | null): number => STEPS.findIndex((step) => step.id === id);

/** On a child's own journey, close bars never stand between them and longer or livelier tunes. */
export function levelOnMap({ kind, level }: CopyStep): Level {
  const call = bugleCall(level.notes, level.lights);
  if (kind === 'tempo' || kind === 'lengths') return { ...call, [kind]: level[kind] };
  return kind === STANDARD ? call : level;
}

/** The length that a step is always asked at, if it has one. */
export const lengthOf = ({ level, isLesson, kind }: CopyStep): number | undefined =>
  isLesson || kind === STANDARD || level.bars === 2 ? level.notes : undefined;
