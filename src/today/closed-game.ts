import { msg } from '@lit/localize';
import arrow from 'icon:material-symbols/arrow-forward-rounded';
import lock from 'icon:material-symbols/lock-rounded';
import playIcon from 'icon:material-symbols/play-arrow-rounded';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Family } from '../platform/storage/family.ts';
import type { GameEntry } from '../core/game-view.ts';
import type { ChildRecords } from '../platform/storage/service.ts';
import { backdrop, backdropStyles } from '../ui/backdrop.ts';
import { bigHomeButton, goHome, homeButton } from '../ui/buttons.ts';
import { cssVars, palette } from '../ui/css-vars.ts';
import { dialog, dialogStyles } from '../ui/dialog.ts';
import { gamePicture } from '../ui/game-picture.ts';
import { base, screen, toys } from '../ui/styles.ts';
import { TODAY, type Destination } from '../ui/destinations.ts';
import '../host/goodbye.ts';
import { dialogButtonStyles } from '../host/host-buttons.ts';
import { readLesson } from './read-lesson.ts';

const picture = ({ id, colour }: Destination, badge: unknown = nothing): TemplateResult =>
  html`<div class="picture" ${cssVars(palette(colour))}>${gamePicture(id)}${badge}</div>`;

/** Stands in for a game that a parent has hidden, or that opens only after Today. */
@customElement('closed-game')
export class ClosedGame extends LitElement {
  static override styles = [
    base,
    screen,
    toys,
    backdropStyles,
    dialogStyles,
    dialogButtonStyles,
    css`
      .pictures {
        display: flex;
        align-items: center;
        justify-content: center;
        gap: 2cqw;
        background: var(--sunrise-wash);
      }
      .pictures > svg {
        width: min(30cqh, 12cqw);
      }
      .picture {
        position: relative;
        width: min(96cqh, 37cqw);
        height: 76cqh;
        overflow: clip;
        border-radius: 16cqh;
        background: var(--face);
      }
      .picture > svg {
        width: 100%;
        height: 100%;
        overflow: visible;
      }
      .lock {
        position: absolute;
        inset: 0;
        display: grid;
        place-items: center;
        background: var(--veil);
        color: var(--white);
      }
      .lock svg {
        width: 40cqh;
      }
    `,
  ];

  @property({ attribute: false }) game!: GameEntry;
  @property({ type: Boolean }) isHidden = false;

  protected override render(): TemplateResult {
    const { game, isHidden } = this;
    const locked = picture(game, html`<span class="lock">${lock}</span>`);
    const toToday = html`<a class="toy go" href="#/today">${playIcon} ${msg('Today')}</a>
      ${homeButton()}`;
    return html`<div class="screen">
      ${backdrop(game.colour)}
      ${dialog({
        heading: isHidden ? msg('This game is put away') : msg('Today comes first'),
        onDismiss: goHome,
        crest: html`<div class="pictures" dir="ltr">
          ${isHidden ? nothing : [picture(TODAY), arrow]} ${locked}
        </div>`,
        content: html`<div class="buttons">
          ${isHidden ? bigHomeButton() : toToday}
          <a class="toy pill" href="#/parents">${msg('Parents')}</a>
        </div>`,
      })}
    </div>`;
  }
}

/** What to show in place of a game, if a parent's settings close it. Records that cannot be read close nothing. */
export async function closedGame(
  entry: GameEntry,
  family: Family,
  records: ChildRecords,
): Promise<TemplateResult | undefined> {
  if (family.current.hiddenGames.includes(entry.id))
    return html`<closed-game .game=${entry} isHidden></closed-game>`;
  const lesson = await readLesson(records, family).catch(() => undefined);
  if (!lesson?.isTodayFirst) return undefined;
  // With no time left, Today would not open the game.
  return lesson.hasTime
    ? html`<closed-game .game=${entry}></closed-game>`
    : html`<goodbye-dialog .family=${family}></goodbye-dialog>`;
}
