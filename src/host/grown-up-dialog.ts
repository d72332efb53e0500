import { msg } from '@lit/localize';
import microphone from 'icon:fluent-emoji-flat/microphone';
import padlock from 'icon:fluent-emoji-flat/locked';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { bigHomeButton, goHome } from '../ui/buttons.ts';
import { dialog, dialogStyles } from '../ui/dialog.ts';
import { base, toys } from '../ui/styles.ts';
import { dialogButtonStyles } from './host-buttons.ts';

/** Stands in for a game that needs the microphone, until a parent has allowed it. */
@customElement('grown-up-dialog')
export class GrownUpDialog extends LitElement {
  static override styles = [
    base,
    toys,
    dialogStyles,
    dialogButtonStyles,
    css`
      .pictures {
        display: flex;
        align-items: center;
        justify-content: center;
        background: var(--lilac-wash);
      }
      .pictures svg {
        width: 66cqh;
      }
      p {
        text-wrap: balance;
      }
    `,
  ];

  protected override render(): TemplateResult {
    return dialog({
      heading: msg('Ask a grown-up'),
      describedBy: 'why',
      onDismiss: goHome,
      crest: html`<div class="pictures">${microphone}${padlock}</div>`,
      content: html`
        <p id="why">
          ${msg('This game needs the microphone. A parent can turn it on under Children.')}
        </p>
        <div class="buttons">
          ${bigHomeButton()} <a class="toy pill" href="#/parents">${msg('Parents')}</a>
        </div>
      `,
    });
  }
}
