import { msg, str } from '@lit/localize';
import { css, html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Tune } from '../../core/records.ts';
import { instrumentName } from '../../listening/instruments.ts';
import { tunePicture } from '../../listening/tune-picture.ts';
import { instrumentOf } from '../../music/tunes/recording.ts';
import type { ToyAction, ToyState } from './rules/state.ts';

export const tuneStyles = css`
  .toy.tune > svg {
    width: 92%;
  }
`;

/** Plays one of the tunes, which are oldest first, or stops it. */
export function tuneButton(
  tune: Tune,
  tunes: readonly Tune[],
  { playing, recording }: ToyState,
  act: (action: ToyAction) => void,
): TemplateResult {
  const isPlaying = playing?.kind === 'tune' && (playing.id ?? tunes.at(-1)?.id) === tune.id;
  const number = tunes.indexOf(tune) + 1;
  const instrument = instrumentName(instrumentOf(tune));
  return html`
    <button
      class="toy tune"
      aria-label=${msg(str`Tune ${number}, ${instrument}, notes: ${tune.pitches.length}`)}
      aria-pressed=${isPlaying}
      ?disabled=${recording !== null}
      @click=${() => act(isPlaying ? { type: 'stop' } : { type: 'play-tune', id: tune.id, melody: tune })}
    >
      ${guard([tune], () => tunePicture(tune))}
    </button>
  `;
}
