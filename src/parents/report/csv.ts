import { msg } from '@lit/localize';
import type { Play } from '../../core/records.ts';
import { REPORTS } from '../../games/reports.ts';
import { MINUTE_MS } from '../../ui/days.ts';
import type { LoadedGame } from '../games.ts';
import { outcomeName, wordsFor } from './play-words.ts';

type Cell = string | number | undefined;

/** Without it, Excel reads UTF-8 as a local code page and garbles accents. */
const BYTE_ORDER_MARK = '\ufeff';
/** What a spreadsheet takes for the start of a formula, also in full-width form or after blanks. */
const FORMULA = /^[\s\p{Cf}]*[=+\-@＝＋－＠]|^[\t\r\n]/u;

function field(cell: Cell): string {
  if (typeof cell !== 'string') return cell === undefined ? '' : String(Math.round(cell));
  return `"${(FORMULA.test(cell) ? `'${cell}` : cell).replaceAll('"', '""')}"`;
}

/** One row for each play. Numbers are whole, because the decimal mark differs between countries. */
export function playsAsCsv(
  history: { plays: readonly Play[] },
  name: string,
  games: readonly LoadedGame[],
): string {
  const columns = new Map([...REPORTS].map(([id, report]) => [id, report.csvColumns?.() ?? []]));
  const ownHeadings = [...new Set([...columns.values()].flat().map(({ heading }) => heading))];
  // The name goes first. There its quotes hold even in a spreadsheet that splits at semicolons.
  const header = [
    msg('Child'),
    msg('Date'),
    msg('Time', { id: 'time-of-day', desc: 'The hour at which a game began.' }),
    msg('Game'),
    msg('Level'),
    msg('Result'),
    msg('Score'),
    msg('Stars'),
    msg('Seconds played'),
    ...ownHeadings,
  ];
  const rows = history.plays.map((play): Cell[] => {
    const { game, level } = wordsFor(play, games);
    const clock = new Date(play.startedAt + play.utcOffsetMinutes * MINUTE_MS)
      .toISOString()
      .slice(11, 16);
    const own = columns.get(play.game) ?? [];
    return [
      name,
      play.day,
      clock,
      game,
      level,
      outcomeName(play.outcome),
      play.score?.value,
      play.stars,
      play.playedMs / 1000,
      ...ownHeadings.map((each) => own.find(({ heading }) => heading === each)?.cell(play)),
    ];
  });
  return (
    BYTE_ORDER_MARK + [header, ...rows].map((row) => `${row.map(field).join(',')}\r\n`).join('')
  );
}
