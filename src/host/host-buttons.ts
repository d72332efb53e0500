import { msg } from '@lit/localize';
import nextIcon from 'icon:material-symbols/arrow-forward-rounded';
import changeIcon from 'icon:material-symbols/grid-view-rounded';
import house from 'icon:material-symbols/home-rounded';
import restartIcon from 'icon:material-symbols/replay-rounded';
import { css, html, type TemplateResult } from 'lit';
import { roundButton } from '../ui/buttons.ts';
import { signal } from '../ui/events.ts';

/** Asks the host for the way home. */
export const leaveButton = (holder: EventTarget): TemplateResult =>
  roundButton(msg('Home'), house, () => signal(holder, 'home'));

export const restartButton = (holder: EventTarget): TemplateResult =>
  roundButton(msg('Restart'), restartIcon, () => signal(holder, 'restart'));

/** Leads back to the start screen. */
export const changeGameButton = (holder: EventTarget): TemplateResult =>
  roundButton(msg('Choose a game'), changeIcon, () => signal(holder, 'change-game'));

/** Leads on through a lesson. It takes the focus, unless a button before it does. */
export const nextButton = (label: string, onClick: () => void): TemplateResult =>
  html`<button class="toy go next" autofocus @click=${onClick}>${label} ${nextIcon}</button>`;

/** A dialog's buttons: the big one above the round ones, or beside them on a low screen. */
export const dialogButtonStyles = css`
  :host {
    display: contents;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: calc(var(--gap) * 2);
    width: 100%;
    padding-bottom: var(--edge);
  }
  .go {
    flex: 1 0 100%;
    padding: 0 0.6em;
  }
  /* The picture of what follows, which is drawn for a pale ground. */
  .go > svg:first-of-type:not(:last-of-type) {
    border-radius: 25%;
    background: var(--white);
  }
  .next {
    --face: var(--violet);
    --side: var(--violet-edge);
  }
  @media (max-height: 480px) {
    dialog {
      --dialog-width: 30em;
    }
    .go {
      flex-basis: 9em;
    }
  }
`;
