import { msg, str } from '@lit/localize';
import { html } from 'lit';
import type { Game } from '../../core/game-view.ts';
import '../../listening/map/ladder-map.ts';
import { ladderResult } from '../../listening/map/ladder-result.ts';
import type { FlipLog, PitchOptions } from './rules/board.ts';
import { indexOfStep } from './rules/steps.ts';
import { stepOf } from './rules/cards.ts';
import { placeOnPath, resultOf, startOf } from './rules/path.ts';
import { pairsHint } from '../pairs/hint.ts';
import { turnsTaken } from '../pairs/rules/table.ts';
import { boardChoices, modeChoice, sampleOf } from './choices.ts';
import './element.ts';
import './elephant-scene.ts';
import './keyboard.ts';
import { pathLook } from './path-look.ts';
import { inEffect, onStep } from './rules/options.ts';
import { findsNeeded, foundIn } from './rules/quiz.ts';
import { levelOf, rules } from './rules/rules.ts';
import type { PitchAction, PitchState } from './rules/state.ts';
import { stepPicture } from './step-picture.ts';
import { describeLevel } from './words.ts';

export const game: Game<PitchOptions, PitchState, PitchAction, FlipLog> = {
  rules,
  view: {
    startScreen(options, plays, { animal }, { age }) {
      const modes = modeChoice(options, plays, age);
      const preview = html`<board-keyboard .options=${inEffect(options)}></board-keyboard>`;
      const level = levelOf(inEffect(options));
      if (options.step === null) return { modes, preview, level, choices: boardChoices(options) };
      const results = plays.map((play) => ({ ...resultOf(play), stars: play.stars }));
      const optionsFor = (index: number): PitchOptions => onStep(options, index, plays, age);
      const scene = html`<ladder-map
        .ladder=${pathLook(startOf(results, age))}
        .plays=${results}
        .chosen=${indexOfStep(stepOf(options)?.id)}
        .animal=${animal}
        .optionsFor=${optionsFor}
        .soundFor=${(index: number) => sampleOf(optionsFor(index))}
      ></ladder-map>`;
      return { modes, preview, scene, level, choices: [] };
    },
    board: (state) => html`<pitch-pairs .state=${state}></pitch-pairs>`,
    hint(state) {
      const { phase = 'waiting' } = state.quiz ?? {};
      if (phase === 'waiting') return pairsHint(state);
      if (phase !== 'asking') return undefined;
      return { kind: 'point', element: 'pitch-quiz', selector: '.cards button' };
    },
    status: ({ table }) => html`${msg(str`Turns ${turnsTaken(table)}`)}`,
    resultTitle: () => msg('You won'),
    resultScene({ options, quiz }, plays, { animal }) {
      const results = plays.map(resultOf);
      const news = ladderResult(pathLook(startOf(results, null)), results, animal);
      if (news || !quiz) return news;
      // The balloons show how near a win was.
      return html`<elephant-scene
        mood="happy"
        .found=${foundIn(quiz)}
        .needed=${findsNeeded(options)}
      ></elephant-scene>`;
    },
    next({ options }, plays) {
      const played = stepOf(options);
      const { index } = placeOnPath(plays).next;
      if (!played || index === indexOfStep(played.id)) return undefined;
      return { label: msg(str`Step ${index + 1}`), picture: stepPicture(index) };
    },
    describeScore: (turns) => msg(str`${turns} turns`),
    describeLevel,
  },
};
