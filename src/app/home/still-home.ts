// The home screen as index.html holds it. This runs in the build, and never in a browser.
import { html, type TemplateResult } from 'lit';
import { GAMES } from '../../games/registry.ts';
import { alertStyles } from '../../ui/alert.ts';
import { palette } from '../../ui/css-vars.ts';
import { base, screen, toys } from '../../ui/styles.ts';
import { BAND, TODAY } from '../../ui/destinations.ts';
import { homeLayout, tile } from './home-layout.ts';
import { HOME_PICTURES } from './home-pictures.ts';

/** The build draws these into the page, so no script holds them. */
const tiles = import.meta.glob<TemplateResult>('../../games/*/tile.ts', {
  eager: true,
  import: 'tile',
});

function picture(id: string): TemplateResult {
  const found = HOME_PICTURES[id] ?? tiles[`../../games/${id}/tile.ts`];
  if (!found) throw new Error(`games/${id}/tile.ts must export a tile`);
  return found;
}

const tileColours = [TODAY, BAND, ...GAMES].map(({ id, colour }) => {
  const colours = Object.entries(palette(colour)).map((pair) => pair.join(':'));
  return `[href='#/${id}'] { ${colours.join(';')} }`;
});

/** A game that needs a parent's leave has no place yet, but its picture must be in the page. */
export const markup = html`<div class="still">
  ${homeLayout({ games: GAMES.filter(({ needsMicrophone }) => !needsMicrophone), picture })}
  <div hidden>
    ${GAMES.filter(({ needsMicrophone }) => needsMicrophone).map((entry) => tile(entry, picture(entry.id)))}
  </div>
</div>`;

/** What home.css builds on. */
export const styles = [base, screen, toys, alertStyles, ...tileColours].join('\n');
