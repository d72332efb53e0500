import { msg } from '@lit/localize';
import type { Child, Grade, Play } from '../../core/records.ts';
import type { ChildRecords } from '../../platform/storage/service.ts';
import { helpedId } from '../../learning/ladder.ts';
import { SKILLS } from '../../games/skills.ts';
import { childName } from '../../ui/animals.ts';
import { MINUTE_MS } from '../../core/days.ts';
import type { LoadedGame } from '../games.ts';
import type { Cell } from '../spreadsheet.ts';
import { outcomeName, wordsFor } from './play-words.ts';

type Column = readonly [heading: string, cell: (play: Play) => Cell];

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
        (play) => (play.game === id ? own.cell(play) : undefined),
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
    [msg('Game'), (play) => wordsFor(play, games).game],
    [msg('Level'), (play) => wordsFor(play, games).level],
    [msg('Result'), ({ outcome }) => outcomeName(outcome)],
    [msg('Score'), ({ score }) => score?.value],
    [msg('Stars'), ({ stars }) => stars],
    [msg('Seconds played'), ({ playedMs }) => playedMs / 1000],
    ...gameColumns(true),
    // People's formulas and programs read the columns above by their place.
    [msg('Score with its unit'), (play) => wordsFor(play, games).score || undefined],
    [msg('Step'), stepNumber],
    [msg('Grade', { desc: 'How well one play went.' }), ({ grade }) => grade && gradeName(grade)],
    ...gameColumns(false),
  ];
  const rows = [...plays]
    .sort((a, b) => a.startedAt - b.startedAt)
    .map((play) => columns.map(([, cell]) => cell(play)));
  return [columns.map(([heading]) => heading), ...rows];
}

export async function readCells(
  records: ChildRecords,
  child: Child,
  games: readonly LoadedGame[],
): Promise<Cell[][]> {
  const plays = await Promise.all(games.map(({ entry }) => records.plays(entry.id)));
  return playsAsCells(plays.flat(), childName(child), games);
}
