import { msg } from '@lit/localize';
import die from 'icon:fluent-emoji-flat/game-die';
import notes from 'icon:fluent-emoji-flat/musical-notes';
import trumpet from 'icon:fluent-emoji-flat/trumpet';
import lock from 'icon:material-symbols/lock-rounded';
import { html, type TemplateResult } from 'lit';
import type { GameEntry } from '../../core/game-view.ts';

/** All but the tiles need the script. */
interface HomeParts {
  readonly games: readonly GameEntry[];
  readonly tile: (entry: GameEntry) => TemplateResult;
  readonly controls?: TemplateResult;
  readonly alerts?: TemplateResult;
  readonly footer?: TemplateResult;
}

const GROUPS = [
  { id: 'music', picture: notes, name: () => msg('Music') },
  { id: 'more', picture: die, name: () => msg('More games') },
] as const;

const groups = ({ games, tile }: HomeParts): TemplateResult[] =>
  GROUPS.map(
    ({ id, picture, name }) => html`
      <section class=${id}>
        <h2>${picture} ${name()}</h2>
        <div class="tiles">${games.filter(({ group }) => group === id).map(tile)}</div>
      </section>
    `,
  );

/** What the still home screen and the live one share, so that nothing moves as one replaces the other. */
export const homeLayout = (parts: HomeParts): TemplateResult => html`
  <div class="screen home">
    <header>
      <h1>${trumpet} ${msg('Fanfare')}</h1>
      ${parts.controls}
      <a class="toy round" href="#/parents" aria-label=${msg('Parents')} title=${msg('Parents')}>
        ${lock}
      </a>
    </header>
    <main>${groups(parts)}</main>
    ${parts.alerts}
    <footer>${parts.footer}</footer>
  </div>
`;
