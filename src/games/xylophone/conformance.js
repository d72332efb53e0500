import fc from 'fast-check';
import { INSTRUMENTS } from '../../core/sound.ts';

const strike = (bar) => ({ type: 'strike', bar });

export const routes = fc.record({ instrument: fc.constantFrom(...INSTRUMENTS, 'kazoo') });

const melodies = fc.record({
  instrument: fc.constantFrom('harp', 'kazoo'),
  pitches: fc.array(fc.integer({ min: 70, max: 86 })),
  onsetsMs: fc.array(fc.nat(5000)),
});

export const actions = fc.oneof(
  { weight: 4, arbitrary: fc.nat(7).map(strike) },
  fc.constantFrom(...INSTRUMENTS).map((instrument) => ({ type: 'choose', instrument })),
  fc.constantFrom('record', 'stop').map((type) => ({ type })),
  fc.constantFrom('twinkle', 'kitten').map((id) => ({ type: 'play-song', id })),
  melodies.map((melody) => ({ type: 'play-tune', id: 'tune', melody })),
);

export const nextMove = () => strike(0);

export const movesOf = ({ places }, { recording }) =>
  places?.map((bar) => strike(bar)) ?? [{ type: recording ? 'stop' : 'record' }];

/** Free play has no wrong move. */
export const mistakesIn = () => 0;
