import { STANDARD, type LadderStep } from '../../../learning/ladder.ts';

/** What the child is asked for. The first three are games with the voice, and ask for no note. */
export type Task =
  | { readonly kind: 'sound' | 'hold'; readonly ms: number }
  | { readonly kind: 'swoop'; readonly way: 'up' | 'down' | 'both'; readonly semitones: number }
  | NoteTask;

export interface NoteTask {
  readonly kind: 'notes';
  /** One note, a made-up tune of some shape, or a phrase of a song. */
  readonly tune: 'one' | 'long' | 'cuckoo' | 'leap' | 'step' | 'three' | 'four' | 'song';
  /** How far off a note may be, either way. */
  readonly cents: number;
  /** A perch shows only once a note has been held, so the eye cannot stand in for the ear. */
  readonly isByEar: boolean;
}

export interface SingStep extends LadderStep {
  readonly task: Task;
}

const WIDEST_CENTS = 150;
/** A wider window holds three notes, so luck does better and the step asks for more wins. */
const WIDE_CENTS = 100;

const lesson = (id: string, task: Task): SingStep => ({ id, task, isLesson: true });

const inView = (tune: NoteTask['tune']): SingStep =>
  lesson(`${tune}-in-view`, { kind: 'notes', tune, cents: WIDEST_CENTS, isByEar: false });

const byEar = (cents: number, ...tunes: NoteTask['tune'][]): SingStep[] =>
  tunes.map((tune) => ({
    id: `${tune}-${cents}`,
    task: { kind: 'notes', tune, cents, isByEar: true },
    kind: tune === 'one' ? STANDARD : tune,
    value: cents,
    winsToPass: cents > WIDE_CENTS ? 4 : 3,
  }));

export const STEPS: readonly SingStep[] = [
  lesson('any-sound', { kind: 'sound', ms: 500 }),
  lesson('swoop-up', { kind: 'swoop', way: 'up', semitones: 3 }),
  lesson('swoop-down', { kind: 'swoop', way: 'down', semitones: 3 }),
  lesson('high-and-low', { kind: 'swoop', way: 'both', semitones: 4 }),
  lesson('hold', { kind: 'hold', ms: 900 }),
  inView('one'),
  inView('cuckoo'),
  ...byEar(WIDEST_CENTS, 'one', 'long'),
  ...byEar(130, 'one'),
  ...byEar(115, 'one', 'long'),
  ...byEar(100, 'one', 'leap', 'three'),
  ...byEar(90, 'one', 'leap', 'three', 'four'),
  ...byEar(80, 'one', 'step', 'three', 'four', 'song'),
  ...byEar(70, 'one', 'three', 'four', 'song'),
  ...byEar(60, 'one', 'step', 'four', 'song'),
  ...byEar(50, 'one', 'three', 'four', 'song'),
];

export const STEP_IDS = STEPS.map(({ id }) => id);

export const isByEar = (task: Task): boolean => task.kind === 'notes' && task.isByEar;
