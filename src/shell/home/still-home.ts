// The home screen as index.html holds it. This runs in the build, and never in a browser.
import { html } from 'lit';
import { GAMES } from '../../games/registry.ts';
import { TILES } from '../../games/tiles.ts';
import { alertStyles } from '../../ui/alert.ts';
import { palette } from '../../ui/css-vars.ts';
import { base, screen, toys } from '../../ui/styles.ts';
import { gameTile } from './game-tile.ts';
import { homeLayout } from './home-layout.ts';

const tiles = GAMES.map((entry) => {
  if (!TILES[entry.id]) throw new Error(`games/tiles.ts has no picture for "${entry.id}"`);
  return gameTile(entry, TILES[entry.id]);
});

const tileColours = GAMES.map(({ id, colour }) => {
  const colours = Object.entries(palette(colour)).map((pair) => pair.join(':'));
  return `[href='#/${id}'] { ${colours.join(';')} }`;
});

export const markup = html`<div class="still">${homeLayout({ tiles })}</div>`;

/** What home.css builds on. */
export const styles = [base, screen, toys, alertStyles, ...tileColours].join('\n');
