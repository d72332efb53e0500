import { msg } from '@lit/localize';
import { html } from 'lit';
import type { Game, PictureOption } from '../../core/game-view.ts';
import type { PastPlay } from '../../core/marks.ts';
import { NEW_LEARNER } from '../../core/records.ts';
import {
  ladderStart,
  ladderView,
  sceneryAt,
  type LadderLook,
} from '../../listening/ladder-view.ts';
import { status } from '../../listening/words.ts';
import './element.ts';
import { gorillaMoods } from './gorilla-moods.ts';
import { gorillaPicture, taskPicture } from './pictures.ts';
import { places } from './places.ts';
import { inMode, ladder, taskOf, type DrumOptions } from './rules/options.ts';
import { DRUM } from './rules/phrases.ts';
import { rules } from './rules/rules.ts';
import type { DrumAction, DrumLog, DrumState } from './rules/state.ts';
import { STEPS, type DrumStep } from './rules/steps.ts';
import { viewOf } from './showing.ts';
import { beatName, echoName, stepName, taskLine } from './words.ts';

const look: LadderLook<DrumOptions, DrumStep> = {
  ladder,
  label: () => msg('The gorilla’s parade'),
  places,
  name: stepName,
  picture: ({ task }) => taskPicture(task),
  // A stone further along sounds higher.
  sound: (index) => ({ ...DRUM, semitones: 14 + index / 3 }),
  mascot: { picture: gorillaPicture, styles: gorillaMoods },
};
const onLadder = ladderView<DrumOptions, DrumState>(rules, look);

const MODE_NAMES = { beat: beatName, echo: echoName };

function wayToPlay(
  options: DrumOptions,
  mode: keyof typeof MODE_NAMES,
  plays: readonly PastPlay[],
): PictureOption<DrumOptions> {
  const chosen = inMode(options, mode, plays);
  const picture = taskPicture(taskOf(chosen));
  return { label: MODE_NAMES[mode](), picture, selected: options.mode === mode, options: chosen };
}

export const game: Game<DrumOptions, DrumState, DrumAction, DrumLog> = {
  rules,
  view: {
    ...onLadder,
    startScreen(options, plays, child, learner) {
      const modes = [wayToPlay(options, 'beat', plays), wayToPlay(options, 'echo', plays)];
      const pictures = [taskPicture(taskOf(options))];
      return {
        scene: html`<drum-clearing
          framed
          .view=${{ ...viewOf(rules.start(options, 1, NEW_LEARNER)), isScreened: false, friends: 6 }}
          .place=${sceneryAt(places(), STEPS, options.step)}
        ></drum-clearing>`,
        ...ladderStart(look, { options, plays, child, learner }, { modes, pictures }),
      };
    },
    board: (state) => html`<drum-along .state=${state}></drum-along>`,
    hint: ({ phase, taps }) =>
      phase === 'asking' && taps.length === 0
        ? { kind: 'point', element: 'drum-along', selector: '.drum' }
        : undefined,
    words: (_id, { options }) => taskLine(taskOf(options)),
    status: ({ phase, wasKept }) =>
      phase === 'answered'
        ? status(wasKept ? 'yes' : 'tried')
        : status(({ ready: 'look', playing: 'listen', asking: 'turn' } as const)[phase]),
    describeLevel: (level) =>
      level === 'beat' || level === 'echo' ? MODE_NAMES[level]() : onLadder.describeLevel(level),
  },
};
