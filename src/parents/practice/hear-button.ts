import { msg } from '@lit/localize';
import speakerIcon from 'icon:material-symbols/volume-up-rounded';
import { html, type TemplateResult } from 'lit';
import { formatParts } from '../../platform/language/format.ts';
import type { LoadedGame } from '../games.ts';
import type { Speaker } from '../speaker.ts';
import { sampleOf } from './sample.ts';
import { exerciseName, gameName } from './words.ts';

export const hearButton = (
  part: string,
  speaker: Speaker,
  games: readonly LoadedGame[],
): TemplateResult =>
  html`<button
    class="button"
    aria-label=${formatParts([msg('Hear'), gameName(part), exerciseName(part)])}
    @click=${() => speaker.playPhrase(sampleOf(part, games))}
  >
    ${speakerIcon} ${msg('Hear')}
  </button>`;
