// The parts of Tone in use. Its index would double the download and open an AudioContext at once.
import './quiet-tone.ts';

export { Context } from 'tone/build/esm/core/context/Context.js';
export { Gain } from 'tone/build/esm/core/context/Gain.js';
export { setContext } from 'tone/build/esm/core/Global.js';
export { ToneBufferSource } from 'tone/build/esm/source/buffer/ToneBufferSource.js';
