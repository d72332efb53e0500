import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { NEW_LEARNER, type Child } from '../../core/records.ts';
import type { SongId } from '../../music/songs/songs.ts';
import { cssVars } from '../../ui/css-vars.ts';
import { ladderResult } from '../../listening/ladder-view.ts';
import { songPicture, songTitle } from '../../listening/songs.ts';
import { base } from '../../ui/styles.ts';
import { cat, catStyles } from './cat.ts';
import { ladderLook } from './ladder-look.ts';
import type { CopyPlay } from './rules/log.ts';
import { shareKnown, songsOpen } from './rules/progress.ts';
import type { CopyState } from './rules/state.ts';

/**
 * The cat, pleased however the play went, and a song if there is one to show.
 *
 * @slot - News of the ladder, which takes the cat's place.
 */
@customElement('copy-result')
export class CopyResult extends LitElement {
  static override styles = [
    base,
    catStyles,
    css`
      :host {
        display: flex;
        flex: none;
        align-items: end;
        justify-content: center;
        gap: 0.8em;
      }
      slot > svg {
        flex: none;
        height: min(5.5em, 17vh);
        overflow: visible;
      }
      div {
        display: grid;
        justify-items: center;
        gap: 0.35em;
        font-weight: 600;
        text-align: center;
      }
      div svg {
        width: clamp(40px, 10vh, 76px);
        animation: pop var(--dance-time) var(--dance-time) var(--bounce) backwards;
      }
      i {
        width: 6em;
        height: 0.6em;
        border-radius: 0.3em;
        background: linear-gradient(
          90deg,
          var(--gold-edge) calc(var(--known) * 100%),
          var(--white-edge) 0
        );
      }
      @keyframes pop {
        from {
          scale: 0;
        }
      }
    `,
  ];

  @property() song?: SongId;
  @property() caption = '';
  /** How much of the song is known, from 0 to 1. A bar shows it while there is more to learn. */
  @property({ type: Number }) known = 1;

  protected override render(): TemplateResult {
    return html`
      <slot><svg viewBox="0 0 120 130" aria-hidden="true">${cat('pleased')}</svg></slot>
      ${
        this.song &&
        html`<div>
          ${songPicture(this.song)}
          ${this.known < 1 ? html`<i ${cssVars({ '--known': this.known })}></i>` : ''}
          <p>${this.caption}</p>
        </div>`
      }
    `;
  }
}

export function resultScene(
  { options: { song } }: CopyState,
  plays: readonly CopyPlay[],
  child: Child,
): TemplateResult {
  if (song)
    return html`<copy-result
      .song=${song}
      .caption=${songTitle(song)}
      .known=${shareKnown(song, plays)}
    ></copy-result>`;
  const news = ladderResult(ladderLook, plays, child);
  const learner = plays.at(-1)?.learner ?? NEW_LEARNER;
  const before = songsOpen(plays.slice(0, -1), learner);
  const opened = songsOpen(plays, learner).find((id) => !before.includes(id));
  return html`<copy-result .song=${opened} .caption=${msg('A new song!')}
    >${news ?? ''}</copy-result
  >`;
}
