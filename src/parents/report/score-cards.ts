import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { Mark } from '../../core/marks.ts';
import { datedMarks, type ChildLog } from '../../learning/verdict.ts';
import { formatDay, formatNumber } from '../../platform/language/format.ts';
import '../../listening/report/data-table.ts';
import type { TableData } from '../../listening/report/data-table.ts';
import { gameRow } from '../game-row.ts';
import type { LoadedGame } from '../games.ts';
import { outcomeName, wordsFor } from './play-words.ts';

const RECENT_GAMES = 6;
const BESTS_SHOWN = 2;

export function recentCard(log: ChildLog, games: readonly LoadedGame[]): TemplateResult {
  const { today } = log;
  const recent = games
    .flatMap(({ entry }) => datedMarks(log, entry.id).slice(-RECENT_GAMES))
    .sort((a, b) => b.day.localeCompare(a.day) || b.stamp - a.stamp)
    .slice(0, RECENT_GAMES);
  const row = (play: Mark): TemplateResult | undefined => {
    const entry = games.find((game) => game.entry.id === play.game)?.entry;
    const { level } = wordsFor(play, games);
    const isThisYear = play.day.startsWith(today.slice(0, 4));
    const words = {
      remark: formatDay(play.day, isThisYear ? 'day' : 'full'),
      detail: `${outcomeName(play.outcome)} · ${level}`,
    };
    return entry && html`<li>${gameRow(entry, words)}</li>`;
  };
  return html`
    <section class="card">
      <h3>${msg('Recent games')}</h3>
      <ul class="games">
        ${recent.map(row)}
      </ul>
    </section>
  `;
}

/** The levels played most recently come first. */
function bestsRow(game: LoadedGame, { marks, summary }: ChildLog): TemplateResult {
  const lastPlayed = new Map<string, number>();
  marks[game.entry.id]?.forEach(({ level }, index) => lastPlayed.set(level, index));
  const own = summary.bests.filter((best) => best.game === game.entry.id);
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

export function bestsCard(log: ChildLog, games: readonly LoadedGame[]): TemplateResult {
  return html`
    <section class="card">
      <h3>${msg('Best scores')}</h3>
      <ul class="games">
        ${games.filter(({ rules }) => !rules.isToy).map((game) => bestsRow(game, log))}
      </ul>
    </section>
  `;
}
