import { msg, str } from '@lit/localize';
import { css } from 'lit';
import type { LadderPlace } from '../../ear/ladder.ts';
import type { Advice, GameReport, SingingGame } from '../../reporting/game-report.ts';
import { ladderSection } from '../../reporting/ladder-section.ts';
import { noteName } from '../../ui/note-names.ts';
import { mixUpsSection } from './report/mix-ups-section.ts';
import { parSection } from './report/par-section.ts';
import type { FlipLog, PitchOptions } from './rules/board.ts';
import { findMixUps, type MixUp } from './rules/mix-ups.ts';
import { placeOnPath } from './rules/path.ts';
import { stepName } from './words.ts';

function nextBoard({ finished, next }: LadderPlace): Advice {
  if (finished) {
    return {
      priority: 10,
      route: '#/pitch-pairs?level=hard&pairs=8&spacing=semitones&instrument=piano',
      label: msg('Start eight pairs of semitones'),
      reason: msg('The whole listening path is done. A bigger blank board keeps the ear busy.'),
    };
  }
  return {
    priority: 10,
    route: '#/pitch-pairs?step=next',
    label: msg(str`Start step ${next.index + 1} of Pitch Pairs`),
    reason: msg(
      'The listening path picks a board that is just hard enough. A few minutes on most days is plenty.',
    ),
  };
}

function twoStairs({ notes }: MixUp): SingingGame {
  const [low, high] = [noteName(notes[0]), noteName(notes[1])];
  return {
    priority: 20,
    title: msg('Two stairs'),
    how: msg(
      str`Find ${low} and ${high} on the piano on this page, and hum them: one is the lower stair and one the upper. Hum either, and let your child hop to its stair. Then swap.`,
    ),
  };
}

export const report: GameReport<PitchOptions, FlipLog> = {
  read({ plays, dated }) {
    const place = placeOnPath(plays);
    const mixUps = findMixUps(plays);
    return {
      advice: () => nextBoard(place),
      singingGame: () => mixUps[0] && twoStairs(mixUps[0]),
      sections: (span) => [
        parSection(dated, span),
        ladderSection(msg('The listening path'), place, stepName),
        mixUpsSection(mixUps),
      ],
    };
  },
  introduction: () => ({
    shows: msg('How Pitch Pairs is going, and which notes get mixed up.'),
    begin: msg('To begin, let them play a few games of Pitch Pairs, and then one of Odd Note.'),
  }),
  styles: css`
    .mix-up p {
      flex: 1;
    }
  `,
};
