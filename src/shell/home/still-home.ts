// The home screen as index.html holds it. This runs in the build, and never in a browser.
import { html, type TemplateResult } from 'lit';
import type { GameEntry } from '../../core/game-view.ts';
import { GAMES } from '../../games/registry.ts';
import { alertStyles } from '../../ui/alert.ts';
import { palette } from '../../ui/css-vars.ts';
import { base, screen, toys } from '../../ui/styles.ts';
import { gameTile } from './game-tile.ts';
import { homeLayout } from './home-layout.ts';

/** The build draws these into the page, so no script holds them. */
const pictures = import.meta.glob<TemplateResult>('../../games/*/tile.ts', {
  eager: true,
  import: 'tile',
});

function tile(entry: GameEntry): TemplateResult {
  const picture = pictures[`../../games/${entry.id}/tile.ts`];
  if (!picture) throw new Error(`games/${entry.id}/tile.ts must export a tile`);
  return gameTile(entry, picture);
}

const tileColours = GAMES.map(({ id, colour }) => {
  const colours = Object.entries(palette(colour)).map((pair) => pair.join(':'));
  return `[href='#/${id}'] { ${colours.join(';')} }`;
});

/** A game that needs a parent's leave has no place yet, but its picture must be in the page. */
export const markup = html`<div class="still">
  ${homeLayout({ games: GAMES.filter(({ needsMicrophone }) => !needsMicrophone), tile })}
  <div hidden>${GAMES.filter(({ needsMicrophone }) => needsMicrophone).map(tile)}</div>
</div>`;

/** What home.css builds on. */
export const styles = [base, screen, toys, alertStyles, ...tileColours].join('\n');
