import { msg } from '@lit/localize';
import house from 'icon:material-symbols/home-rounded';
import soundOff from 'icon:material-symbols/volume-off-rounded';
import soundOn from 'icon:material-symbols/volume-up-rounded';
import { html, type TemplateResult } from 'lit';
import { emit } from './events.ts';
import { switchTo } from './navigation.ts';

// These need the `toys` styles.

export const roundButton = (
  label: string,
  icon: TemplateResult,
  onClick: () => void,
): TemplateResult =>
  html`<button class="toy round" aria-label=${label} title=${label} @click=${onClick}>
    ${icon}
  </button>`;

export const goHome = (): void => switchTo('#/');

export const homeButton = (): TemplateResult => roundButton(msg('Home'), house, goHome);

/** For a screen from which home is the only way on. */
export const bigHomeButton = (): TemplateResult =>
  html`<button class="toy go" @click=${goHome}>${house} ${msg('Home')}</button>`;

/** Emits `mute` from its holder. */
export const muteButton = (holder: EventTarget, muted: boolean): TemplateResult =>
  roundButton(muted ? msg('Unmute') : msg('Mute'), muted ? soundOff : soundOn, () =>
    emit(holder, 'mute', !muted),
  );
