// The two ways in which a clip is played.
import type { Clip } from './clips.ts';
import { ToneBufferSource, type Gain } from './tone.ts';

/** One playing of a clip. */
export interface Source {
  /** `time` is on the audio clock. */
  start(time: number): void;
  /** Stops it dead if it still plays, with no report of its end, and lets go of its nodes. */
  release(): void;
}

export type MakeSource = (clip: Clip, output: Gain, onEnded: () => void) => Source;

/** For a phrase, which Tone schedules ahead of time. */
export const scheduledSource: MakeSource = ({ buffer, playbackRate }, output, onEnded) => {
  const { context } = output;
  const source = new ToneBufferSource({ context, url: buffer, playbackRate });
  source.onended = onEnded;
  return {
    // Connecting last hides the source from the audio thread until its gain is fully scheduled.
    start: (time) => void source.start(time).connect(output),
    release() {
      source.stop().dispose();
      // Tone carries out a stop at its context's next tick, and this context has no ticker.
      context.emit('tick');
    },
  };
};

/** For a tap. A busy game sounds several in a frame, and one bare node costs far less than Tone's. */
export const instantSource: MakeSource = ({ buffer, playbackRate }, output, onEnded) => {
  const node = output.context.createBufferSource();
  node.buffer = buffer;
  node.playbackRate.value = playbackRate;
  node.onended = onEnded;
  node.connect(output.input);
  return {
    start: (time) => node.start(time),
    release() {
      node.onended = null;
      node.stop();
      node.disconnect();
    },
  };
};
