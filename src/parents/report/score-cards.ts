import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { Best, Play } from '../../core/records.ts';
import { formatDay, formatNumber } from '../../ui/format.ts';
import '../../reporting/data-table.ts';
import type { TableData } from '../../reporting/data-table.ts';
import { gameRow } from '../game-row.ts';
import type { LoadedGame } from '../games.ts';
import type { History } from './history.ts';
import { outcomeName, wordsFor } from './play-words.ts';

const RECENT_GAMES = 6;
const BESTS_SHOWN = 2;

export function recentCard(
  { dated, today }: History,
  games: readonly LoadedGame[],
): TemplateResult {
  const row = (play: Play): TemplateResult | undefined => {
    const entry = games.find((game) => game.entry.id === play.game)?.entry;
    const { level, score } = wordsFor(play, games);
    const result = [outcomeName(play.outcome), score].filter(Boolean).join(', ');
    const isThisYear = play.day.startsWith(today.slice(0, 4));
    const words = {
      remark: formatDay(play.day, isThisYear ? 'day' : 'full'),
      detail: `${result} · ${level}`,
    };
    return entry && html`<li>${gameRow(entry, words)}</li>`;
  };
  return html`
    <section class="card">
      <h2>${msg('Recent games')}</h2>
      <ul class="games">
        ${dated.slice(-RECENT_GAMES).reverse().map(row)}
      </ul>
    </section>
  `;
}

/** The levels played most recently come first. */
function bestsRow(
  game: LoadedGame,
  bests: readonly Best[],
  lastPlayed: ReadonlyMap<string, number> = new Map(),
): TemplateResult {
  const own = bests.filter((best) => best.game === game.entry.id);
  const scored = own
    .filter(({ score }) => score)
    .sort((a, b) => (lastPlayed.get(b.level) ?? 0) - (lastPlayed.get(a.level) ?? 0))
    .map((best) => wordsFor(best, [game]));
  const stars = own.reduce((sum, { totalStars }) => sum + totalStars, 0);
  const detail =
    lastPlayed.size > 0 ? msg(str`Stars: ${formatNumber(stars)}`) : msg('Not played yet');
  const all = (): TableData => ({
    columns: [msg('Level'), msg('Best')],
    rows: scored.map(({ level, score }) => [level, score]),
  });
  return html`
    <li class="bests">
      ${gameRow(game.entry, { detail })}
      ${scored.slice(0, BESTS_SHOWN).map(({ level, score }) => html`<p class="best"><span>${level}</span> <span>${score}</span></p>`)}
      ${
        scored.length > BESTS_SHOWN
          ? html`<data-table
              .summary=${msg('Show all')}
              .label=${game.entry.title()}
              .data=${all}
            ></data-table>`
          : ''
      }
    </li>
  `;
}

export function bestsCard(
  { plays, lastDay }: History,
  bests: readonly Best[],
  games: readonly LoadedGame[],
): TemplateResult {
  const lastPlayed = new Map(games.map(({ entry }) => [entry.id, new Map<string, number>()]));
  for (const { game, level, day, startedAt } of plays) {
    const levels = lastPlayed.get(game);
    levels?.set(level, day <= lastDay ? startedAt : (levels.get(level) ?? 0));
  }
  return html`
    <section class="card">
      <h2>${msg('Best scores')}</h2>
      <ul class="games">
        ${games.map((game) => bestsRow(game, bests, lastPlayed.get(game.entry.id)))}
      </ul>
    </section>
  `;
}
