import {
  quietly,
  readOption,
  TICK_MS,
  type CuedBeat,
  type Rules,
  type Step,
} from '../../../core/game-rules.ts';
import { INSTRUMENTS } from '../../../core/sound.ts';
import { ACCOMPANIMENT_VOICES } from '../../../music/songs/accompaniment.ts';
import { BAR_PITCHES, songOf } from '../../../music/songs/songs.ts';
import { LONGEST_TUNE_MS, MOST_NOTES } from '../../../music/tunes/recording.ts';
import { songPhrase } from './play-along.ts';
import {
  strikesIn,
  ToyOptionsSchema,
  ToyStateSchema,
  VisitLogSchema,
  type ToyAction,
  type ToyOptions,
  type ToyState,
  type VisitLog,
} from './state.ts';
import { barSound, tunePhrase } from './tunes.ts';

type ToyStep = Step<ToyState, ToyAction>;

const NOTHING_PLAYING = { playing: null, heard: [], lit: [] } satisfies Partial<ToyState>;
/** An empty phrase takes the place of whatever is playing. */
const SILENCE = { phrase: [] };
/** The bar with which an instrument answers being chosen. */
const SAMPLE_BAR = 4;

const counted = (state: ToyState, key: Exclude<keyof VisitLog, 'strikes'>): ToyState => ({
  ...state,
  log: { ...state.log, [key]: state.log[key] + 1 },
});

const play = (
  state: ToyState,
  playing: ToyState['playing'],
  phrase: readonly CuedBeat<ToyAction>[],
): ToyStep => ({ state: { ...state, ...NOTHING_PLAYING, playing }, cues: [{ phrase }] });

/** Keeps the recording, and plays it back unless play is stopping. One with no notes is dropped. */
function finishRecording(state: ToyState, { isHeard = true } = {}): ToyStep {
  const ended = { ...state, ...NOTHING_PLAYING, recording: null };
  if (!state.recording?.pitches.length) return quietly(ended);
  const { pitches, onsetsMs } = state.recording;
  const keep = { instrument: state.options.instrument, pitches, onsetsMs };
  const kept = counted(ended, 'tunesRecorded');
  const step = isHeard ? play(kept, { kind: 'tune', id: null }, tunePhrase(keep)) : quietly(kept);
  return { ...step, cues: [...step.cues, { keep }, { say: 'kept' }] };
}

function addToRecording(state: ToyState, pitch: number, atMs: number): ToyStep {
  const { recording } = state;
  if (!recording) return quietly(state);
  const startMs = recording.pitches.length > 0 ? recording.startMs : atMs;
  const onset = Math.max(Math.round(atMs - startMs), recording.onsetsMs.at(-1) ?? 0);
  if (onset > LONGEST_TUNE_MS) return finishRecording(state);
  const pitches = [...recording.pitches, pitch];
  const onsetsMs = [...recording.onsetsMs, onset];
  const longer = { ...state, recording: { ...recording, startMs, pitches, onsetsMs } };
  return pitches.length < MOST_NOTES ? quietly(longer) : finishRecording(longer);
}

function strike(state: ToyState, bar: number, atMs: number): ToyStep {
  const sound = barSound(state.options.instrument, bar);
  const strikes = state.log.strikes.map((count, each) => (each === bar ? count + 1 : count));
  const step = addToRecording({ ...state, log: { ...state.log, strikes } }, sound.pitch, atMs);
  return { state: step.state, cues: [sound, ...step.cues] };
}

/** A tune has one instrument, so there is no changing it after the first note. */
export const isMidTune = ({ recording }: ToyState): boolean => Boolean(recording?.pitches.length);

function passTime(state: ToyState): ToyStep {
  if (!state.recording || !isMidTune(state)) return quietly(state);
  const elapsedMs = state.recording.elapsedMs + TICK_MS;
  return elapsedMs < LONGEST_TUNE_MS
    ? quietly({ ...state, recording: { ...state.recording, elapsedMs } })
    : finishRecording(state);
}

export const rules: Rules<ToyOptions, ToyState, ToyAction, VisitLog> = {
  version: 1,
  isToy: true,
  schemas: { options: ToyOptionsSchema, state: ToyStateSchema, detail: VisitLogSchema },
  readOptions: (route) => ({ instrument: readOption(route.instrument, INSTRUMENTS, 'xylophone') }),
  nextOptions: (_plays, chosen, { keys }) =>
    chosen ?? { instrument: keys === 'piano' ? 'piano' : 'xylophone' },
  voices: () => [...new Set([...INSTRUMENTS, ...ACCOMPANIMENT_VOICES])],
  needs: () => ({ sound: true }),

  start: (options, _seed, { songs }) => ({
    options,
    songs,
    log: { strikes: BAR_PITCHES.map(() => 0), tunesRecorded: 0, tunesHeard: 0, songsPlayed: 0 },
    hasChosen: false,
    recording: null,
    ...NOTHING_PLAYING,
    beat: 0,
  }),

  step(state, action) {
    const { recording, playing } = state;
    switch (action.type) {
      case 'strike':
        return strike(state, action.bar, 1000 * action.at);
      case 'choose':
        if (isMidTune(state)) return quietly(state);
        return {
          state: { ...state, options: { instrument: action.instrument }, hasChosen: true },
          cues: [barSound(action.instrument, SAMPLE_BAR)],
        };
      case 'record': {
        if (recording) return quietly(state);
        const empty = { pitches: [], onsetsMs: [], startMs: 0, elapsedMs: 0 };
        return { state: { ...state, ...NOTHING_PLAYING, recording: empty }, cues: [SILENCE] };
      }
      case 'play-tune': {
        if (recording) return quietly(state);
        const { id, melody } = action;
        return play(counted(state, 'tunesHeard'), { kind: 'tune', id }, tunePhrase(melody));
      }
      case 'play-song': {
        if (recording || !state.songs.includes(action.id)) return quietly(state);
        const phrase = songPhrase(songOf(action.id), state.options.instrument);
        return play(counted(state, 'songsPlayed'), { kind: 'song', id: action.id }, phrase);
      }
      case 'stop':
        if (recording) return finishRecording(state);
        return { state: { ...state, ...NOTHING_PLAYING }, cues: [SILENCE] };
      case 'light':
        return quietly(playing ? { ...state, lit: [action.bar], heard: [] } : state);
      case 'heard':
        return quietly(
          playing ? { ...state, heard: [...action.bars], beat: state.beat + 1 } : state,
        );
      case 'ended':
      case 'resume':
        return quietly({ ...state, ...NOTHING_PLAYING });
      case 'tick':
        return passTime(state);
    }
  },

  // A pause breaks a tune's rhythm, so what was recorded before it is kept as it stands.
  pause: (state) => finishRecording(state, { isHeard: false }),
  waitsOnTime: isMidTune,
  outcome: () => undefined,

  record: ({ options, log, hasChosen }) =>
    hasChosen || strikesIn(log) + log.tunesHeard + log.songsPlayed > 0
      ? { options, level: 'free-play', detail: log }
      : undefined,
};
