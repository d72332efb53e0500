import { msg, str } from '@lit/localize';
import { html } from 'lit';
import type { Game } from '../../core/game-view.ts';
import { DIFFICULTY_PICTURES, ZOMBIE_PICTURES } from './art/pictures.ts';
import './element.ts';
import { gardenHint } from './hints.ts';
import './map.ts';
import './result-scene.ts';
import { loggedLevel, optionsOfLoggedLevel } from './rules/campaign.ts';
import { levelAfter, LEVELS } from './rules/levels.ts';
import { rules } from './rules/rules.ts';
import {
  DIFFICULTIES,
  type Garden,
  type GardenAction,
  type GardenOptions,
  type Tally,
} from './rules/state.ts';
import { progressOf } from './rules/waves.ts';
import './status.ts';
import { difficultyName, levelName, scoreName } from './words.ts';

export const game: Game<GardenOptions, Garden, GardenAction, Tally> = {
  rules,
  view: {
    startScreen: (options, plays, _child, learner) => ({
      choices: [
        {
          label: msg('Difficulty'),
          picks: DIFFICULTIES.map((difficulty) => ({
            label: difficultyName(difficulty),
            picture: DIFFICULTY_PICTURES[difficulty],
            selected: difficulty === options.difficulty,
            options: { ...options, difficulty },
          })),
        },
      ],
      scene: html`<garden-map
        .options=${options}
        .plays=${plays}
        .learner=${learner}
      ></garden-map>`,
      level: loggedLevel(options),
    }),
    board: (garden) => html`<garden-guard .state=${garden}></garden-guard>`,
    hint: gardenHint,
    words: () => msg('Collect suns and grow plants.'),
    status: (garden) =>
      html`<garden-status
        .bank=${garden.bank}
        .percent=${Math.floor(progressOf(garden) * 100)}
        .score=${garden.options.level === 'endless' ? garden.tally.stopped : undefined}
      ></garden-status>`,
    resultTitle: ({ ending }) =>
      ending?.result === 'won' ? msg('You won') : msg('The zombies got in'),
    // The endless level's scores need the room.
    resultScene: (garden, plays) =>
      garden.options.level === 'endless'
        ? undefined
        : html`<garden-result .garden=${garden} .plays=${plays}></garden-result>`,
    next({ ending, options }) {
      if (ending?.result !== 'won') return undefined;
      const level = levelAfter(options.level);
      return { label: levelName(level), picture: ZOMBIE_PICTURES[LEVELS[level].zombies[0]] };
    },
    describeScore: scoreName,
    describeLevel(id) {
      const options = optionsOfLoggedLevel(id);
      return options
        ? msg(str`${levelName(options.level)}, ${difficultyName(options.difficulty)}`)
        : id;
    },
  },
};
