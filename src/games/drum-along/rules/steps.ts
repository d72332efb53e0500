import { STANDARD, type LadderStep } from '../../../learning/ladder.ts';
import type { SongId } from '../../../music/songs/songs.ts';

/** Taps, in beats from the start of a stretch that comes round again. */
export interface Pattern {
  readonly beats: number;
  readonly taps: readonly number[];
}

/** Drumming to songs. */
export interface BeatTask {
  readonly kind: 'beat';
  /** A song for each, in seconds a beat. They lie too far apart for one steady tempo to fit two. */
  readonly tempos: readonly number[];
  /** Every beat, if left out. */
  readonly pattern?: Pattern;
  /** The share of each song for which the partner drums too. */
  readonly partner?: number;
  /** The beats for which the music drops out. */
  readonly silence?: number;
  /** The band plays a song at each tempo, with this many players. */
  readonly band?: { readonly players: number; readonly songs: readonly SongId[] };
}

export type Figure = 'even' | 'rest' | 'halves' | 'dotted' | 'offbeat';

/** Playing rhythms back. */
export interface EchoTask {
  readonly kind: 'echo';
  /** Each rhythm holds the first, and may hold the rest. With none, it opens a song. */
  readonly figures: readonly Figure[];
  /** The fewest and most beats in a rhythm, or notes of a song. */
  readonly length: readonly [number, number];
  readonly isSeen?: boolean;
}

export type Task = BeatTask | EchoTask | { readonly kind: 'bang' };

export interface DrumStep extends LadderStep {
  readonly task: Task;
}

/** A young child's own tempo is a tap every 400 to 500 ms, and at first they follow only those near it. */
const WALKING = [0.44, 0.5, 0.57];
const SLOW = [0.63, 0.71, 0.8];
const QUICK = [0.36, 0.41, 0.465];
const ANY = [0.39, 0.55, 0.76];
/** Slow enough that no device's delay turns a weak beat into a strong one. */
const STATELY = [0.54, 0.63];

export const paceOf = ({ tempos }: BeatTask): 'walking' | 'slow' | 'quick' | 'any' =>
  tempos === SLOW ? 'slow' : tempos === QUICK ? 'quick' : tempos === ANY ? 'any' : 'walking';

/** The share of a song after which the partner leaves the child to it. */
export const FIRST_BARS = 0.4;

export const EVERY_BEAT: Pattern = { beats: 1, taps: [0] };
const STRONG_IN_TWO: Pattern = { beats: 2, taps: [0] };
const STRONG_IN_THREE: Pattern = { beats: 3, taps: [0] };
const MARCH: Pattern = { beats: 4, taps: [0, 1, 2] };
const STOMP: Pattern = { beats: 2, taps: [0, 0.5, 1] };
const GALLOP: Pattern = { beats: 4, taps: [0, 1, 2, 2.5, 3] };

/** The question that the skill is measured by. */
export const THE_BEAT: BeatTask = { kind: 'beat', tempos: WALKING };
export const UNEVEN_RHYTHMS: EchoTask = {
  kind: 'echo',
  figures: ['halves', 'rest'],
  length: [4, 5],
};

const lesson = (id: string, task: Task): DrumStep => ({ id, task, isLesson: true });

/** Half of the taps must fall within `value` milliseconds of their place. */
const beat = (kind: string, value: number, task: Partial<BeatTask> = {}): DrumStep => ({
  id: `${kind}-${value}`,
  kind: kind === 'beat' ? STANDARD : kind,
  value,
  task: { ...THE_BEAT, ...task },
});

const echo = (kind: string, figures: Figure[], length: [number, number]): DrumStep => ({
  id: `${kind}-${length[1]}`,
  kind,
  task: { kind: 'echo', figures, length },
});

const concert = (
  id: string,
  players: number,
  programme: Partial<Record<SongId, number>>,
  pattern?: Pattern,
): DrumStep => ({
  id,
  value: pattern ? 50 : 70,
  task: {
    kind: 'beat',
    tempos: Object.values(programme),
    band: { players, songs: Object.keys(programme) as SongId[] },
    pattern,
  },
});

export const STEPS: readonly DrumStep[] = [
  lesson('bang', { kind: 'bang' }),
  lesson('together', { ...THE_BEAT, partner: 1 }),
  lesson('partner-stops', { ...THE_BEAT, partner: FIRST_BARS }),
  lesson('echo-even', { kind: 'echo', figures: ['even'], length: [2, 4], isSeen: true }),
  lesson('echo-seen', { kind: 'echo', figures: ['rest'], length: [4, 5], isSeen: true }),
  beat('beat', 70),
  concert('little-band', 6, { shepherds: 0.57, 'london-bridge': 0.48 }),

  echo('rests', ['rest'], [5, 6]),
  beat('quick', 55, { tempos: QUICK }),
  echo('halves', ['halves'], [3, 4]),
  beat('slow', 75, { tempos: SLOW }),
  beat('beat', 55),
  concert('river-band', 12, { ducklings: 0.62, 'little-lamb': 0.5 }),

  beat('silence', 60, { tempos: [0.46, 0.55], silence: 4 }),
  echo('song', [], [5, 6]),
  beat('two', 60, { tempos: STATELY, pattern: STRONG_IN_TWO }),
  echo('halves', ['halves'], [5, 5]),
  beat('beat', 45),
  concert('big-band', 18, { 'merry-geese': 0.62, 'frog-song': 0.49 }),

  echo('rests', ['rest'], [7, 8]),
  beat('tempos', 50, { tempos: ANY }),
  echo('mixed', ['halves', 'rest'], [5, 6]),
  beat('three', 60, { tempos: STATELY, pattern: STRONG_IN_THREE }),
  beat('beat', 38),
  concert('whole-band', 28, { twinkle: 0.53, saints: 0.41 }),

  echo('dotted', ['dotted'], [4, 5]),
  beat('silence', 50, { tempos: [0.46, 0.55], silence: 8 }),
  beat('slow', 45, { tempos: SLOW }),
  echo('song', [], [8, 9]),
  beat('quick', 35, { tempos: QUICK }),
  concert('band-march', 28, { 'little-hans': 0.64, 'little-lamb': 0.51 }, MARCH),

  echo('mixed', ['halves', 'rest'], [7, 8]),
  beat('beat', 32),
  echo('offbeat', ['offbeat'], [4, 6]),
  concert('band-stomp', 28, { 'birch-tree': 0.72, 'london-bridge': 0.58 }, STOMP),
  echo('dotted', ['dotted', 'halves', 'rest'], [7, 8]),
  concert('band-gallop', 28, { 'merry-geese': 0.68, twinkle: 0.57 }, GALLOP),
];

export const STEP_IDS = STEPS.map(({ id }) => id);
