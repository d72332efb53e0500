import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { Best, Play } from '../../core/records.ts';
import { formatDay, formatNumber } from '../../ui/format.ts';
import { table, type TableData } from '../charts/data-table.ts';
import type { LoadedGame } from '../games.ts';
import type { History } from './history.ts';
import { outcomeName, wordsFor } from './play-words.ts';

const RECENT_GAMES = 6;
const BESTS_SHOWN = 2;

export function recentCard({ plays }: History, games: readonly LoadedGame[]): TemplateResult {
  const row = (play: Play): string[] => {
    const { game, level, score } = wordsFor(play, games);
    return [
      formatDay(play.day, 'day'),
      `${game}: ${level}`,
      [outcomeName(play.outcome), score].filter(Boolean).join(', '),
    ];
  };
  const title = msg('Recent games');
  const rows = plays.slice(-RECENT_GAMES).reverse().map(row);
  return html`
    <section class="card">
      <h2>${title}</h2>
      ${table(title, { columns: [msg('Date'), msg('Game'), msg('Result')], rows })}
    </section>
  `;
}

/** The levels played most recently come first. */
function bestsOf(game: LoadedGame, bests: readonly Best[], plays: readonly Play[]): TemplateResult {
  const lastPlayed = new Map<string, number>();
  for (const play of plays)
    if (play.game === game.entry.id) lastPlayed.set(play.level, play.startedAt);
  const own = bests.filter((best) => best.game === game.entry.id);
  const scored = own
    .filter(({ score }) => score)
    .sort((a, b) => (lastPlayed.get(b.level) ?? 0) - (lastPlayed.get(a.level) ?? 0))
    .map((best) => wordsFor(best, [game]));
  const stars = own.reduce((sum, { totalStars }) => sum + totalStars, 0);
  const all = (): TableData => ({
    columns: [msg('Level'), msg('Best')],
    rows: scored.map(({ level, score }) => [level, score]),
  });
  return html`
    <div class="bests">
      <h3>${game.entry.title()}</h3>
      <p class="note">
        ${lastPlayed.size > 0 ? msg(str`Stars: ${formatNumber(stars)}`) : msg('Not played yet')}
      </p>
      ${scored.slice(0, BESTS_SHOWN).map(
        ({ level, score }) =>
          html`<p>${level}</p>
            <p>${score}</p>`,
      )}
      ${
        scored.length > BESTS_SHOWN
          ? html`<data-table
              .summary=${msg('Show all')}
              .label=${game.entry.title()}
              .data=${all}
            ></data-table>`
          : ''
      }
    </div>
  `;
}

export const bestsCard = (
  { plays }: History,
  bests: readonly Best[],
  games: readonly LoadedGame[],
): TemplateResult => html`
  <section class="card">
    <h2>${msg('Best scores')}</h2>
    ${games.map((game) => bestsOf(game, bests, plays))}
  </section>
`;
