// Renders all that a game sounds while simulated players play it, as the host would play it.
import { render, type Step } from './render-audio.ts';
import { Bench } from './rules-bench.ts';

const RINGING_SECONDS = 3;

/** `play` is given a bench that hosts the game from `state`. */
export function renderGame(rules, state, play): Promise<Float32Array> {
  const cuesByMs = new Map();
  let bench = { elapsedMs: 0 };
  const step = (before, action) => {
    const after = rules.step(before, action);
    const { elapsedMs } = bench;
    if (after.cues.length > 0)
      cuesByMs.set(elapsedMs, [...(cuesByMs.get(elapsedMs) ?? []), ...after.cues]);
    return after;
  };
  bench = new Bench({ ...rules, step }, state);
  play(bench);

  const steps = [...cuesByMs].map(([ms, cues]): Step => [
    ms / 1000,
    (mixer) => cues.forEach((cue) => (cue.phrase ? mixer.playPhrase(cue.phrase) : mixer.play(cue))),
  ]);
  return render(bench.elapsedMs / 1000 + RINGING_SECONDS, steps);
}
