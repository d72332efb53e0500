import { msg } from '@lit/localize';
import type { Child, Grade, Play } from '../../core/records.ts';
import type { ChildRecords } from '../../platform/storage/service.ts';
import { helpedId } from '../../learning/ladder.ts';
import { SKILLS } from '../../games/skills.ts';
import { afterPaint } from '../../ui/after-paint.ts';
import { childName } from '../../ui/animals.ts';
import { MINUTE_MS } from '../../core/days.ts';
import type { LoadedGame } from '../games.ts';
import type { Cell } from '../spreadsheet.ts';
import { outcomeName, wordsFor, type PlayWords } from './play-words.ts';

type Column = readonly [heading: string, cell: (play: Play, words: PlayWords) => Cell];

/** The page answers a touch between these. */
const PLAYS_IN_A_SLICE = 200;

const byStart = (a: Play, b: Play): number => a.startedAt - b.startedAt;

const gradeName = (grade: Grade): string =>
  ({
    flawless: msg('Flawless'),
    good: msg('Good'),
    fair: msg('Fair'),
    struggle: msg('Struggled'),
  })[grade];

const clockOf = ({ startedAt, utcOffsetMinutes }: Play): string =>
  new Date(startedAt + utcOffsetMinutes * MINUTE_MS).toISOString().slice(11, 16);

/** From 1, as on the game's map. */
function stepNumber({ game, step }: Play): number | undefined {
  const steps = SKILLS.get(game)?.ladder?.steps ?? [];
  return steps.findIndex(({ id }) => step === id || step === helpedId(id)) + 1 || undefined;
}

const gameColumns = (areFirst: boolean): Column[] =>
  [...SKILLS].flatMap(([id, report]) =>
    (report.csvColumns?.() ?? [])
      .filter(({ isFirst = false }) => isFirst === areFirst)
      .map((own): Column => [
        own.heading,
        (play) => (play.game === id && !play.isNoisy ? own.cell(play) : undefined),
      ]),
  );

/** A header, and a row for each play, oldest first. */
export function playsAsCells(
  plays: readonly Play[],
  name: string,
  games: readonly LoadedGame[],
): Cell[][] {
  const columns: Column[] = [
    [msg('Child'), () => name],
    [msg('Date'), ({ day }) => day],
    [msg('Time', { id: 'time-of-day', desc: 'The hour at which a game began.' }), clockOf],
    [msg('Game'), (_, { game }) => game],
    [msg('Level'), (_, { level }) => level],
    [msg('Result'), ({ outcome }) => outcomeName(outcome)],
    [msg('Score'), ({ score }) => score?.value],
    [msg('Stars'), ({ stars }) => stars],
    [msg('Seconds played'), ({ playedMs }) => playedMs / 1000],
    ...gameColumns(true),
    // People's formulas and programs read the columns above by their place.
    [msg('Score with its unit'), (_, { score }) => score || undefined],
    [msg('Step'), stepNumber],
    [msg('Grade', { desc: 'How well one play went.' }), ({ grade }) => grade && gradeName(grade)],
    ...gameColumns(false),
  ];
  const rows = [...plays].sort(byStart).map((play) => {
    const words = wordsFor(play, games);
    return columns.map(([, cell]) => cell(play, words));
  });
  return [columns.map(([heading]) => heading), ...rows];
}

export async function readCells(
  records: ChildRecords,
  child: Child,
  games: readonly LoadedGame[],
): Promise<Cell[][]> {
  const byGame = await Promise.all(games.map(({ entry }) => records.plays(entry.id)));
  const plays = byGame.flat().sort(byStart);
  const cells = playsAsCells([], childName(child), games);
  while (plays.length > 0) {
    await afterPaint();
    const [, ...rows] = playsAsCells(plays.splice(0, PLAYS_IN_A_SLICE), childName(child), games);
    cells.push(...rows);
  }
  return cells;
}
