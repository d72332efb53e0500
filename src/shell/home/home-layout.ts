import { msg } from '@lit/localize';
import trumpet from 'icon:fluent-emoji-flat/trumpet';
import lock from 'icon:material-symbols/lock-rounded';
import { html, type TemplateResult } from 'lit';

/** All but the tiles need the script. */
interface HomeParts {
  readonly tiles: readonly TemplateResult[];
  readonly controls?: TemplateResult;
  readonly alerts?: TemplateResult;
  readonly footer?: TemplateResult;
}

/** What the still home screen and the live one share, so that nothing moves as one replaces the other. */
export const homeLayout = ({ tiles, controls, alerts, footer }: HomeParts): TemplateResult => html`
  <div class="screen home">
    <header>
      <h1>${trumpet} ${msg('Fanfare')}</h1>
      ${controls}
      <a class="toy round" href="#/parents" aria-label=${msg('Parents')} title=${msg('Parents')}>
        ${lock}
      </a>
    </header>
    <main>${tiles}</main>
    ${alerts}
    <footer>${footer}</footer>
  </div>
`;
