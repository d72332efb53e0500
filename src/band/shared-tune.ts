import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Melody } from '../core/records.ts';
import { tunePicture } from '../listening/tune-picture.ts';
import { PLAYERS } from '../music/players.ts';
import { songFrom } from '../music/tunes/song-from.ts';
import type { SoundPlayer } from '../platform/audio/service.ts';
import { alert, alertStyles } from '../ui/alert.ts';
import { bigHomeButton } from '../ui/buttons.ts';
import { setTitle } from '../ui/title.ts';
import { Show, showStyles, theatre } from './show.ts';

/** The same for every link, which so tells nothing of a child's progress. */
const BAND = { players: PLAYERS.slice(0, 9) };

/** Plays the tune in a link. It neither reads nor writes anything on this device. */
@customElement('shared-tune')
export class SharedTune extends LitElement {
  static override styles = [
    showStyles,
    alertStyles,
    css`
      .poster {
        width: calc(var(--target) * 1.3);
        border-radius: var(--radius);
        background: var(--cream);
      }
      .fault {
        position: relative;
        align-items: center;
        align-self: center;
        justify-content: center;
        gap: calc(var(--gap) * 2);
        max-width: 28em;
      }
    `,
  ];

  @property({ attribute: false }) player!: SoundPlayer;
  /** Read once. Text says what is wrong with the link. */
  @property({ attribute: false }) tune!: Melody | string;

  private show?: Show;

  protected override willUpdate(): void {
    const { player, tune } = this;
    if (this.hasUpdated || typeof tune === 'string') return;
    player.muted = false;
    this.show = new Show(this, player, BAND, songFrom(tune));
  }

  protected override updated(): void {
    if (this.isConnected) setTitle(msg('A tune for you'));
  }

  protected override render(): TemplateResult {
    const { tune } = this;
    const title = msg('A tune for you');
    return theatre(
      typeof tune === 'string'
        ? html`<main class="fault">
            <h1 class="sign">${title}</h1>
            ${alert(tune)} ${bigHomeButton()}
          </main>`
        : this.show?.render({
            title,
            corner: html`<div class="poster">${tunePicture(tune)}</div>`,
          }),
    );
  }
}
