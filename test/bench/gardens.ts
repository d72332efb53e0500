// The gardens that the benchmark plays in.
import { TICK_MS } from '../../src/core/game-rules.ts';
import { playOf } from '../../src/core/plays.ts';
import { optionsFor } from '../../src/games/garden-guard/rules/campaign.ts';
import { rules } from '../../src/games/garden-guard/rules/rules.ts';
import { button, store, stored } from '../e2e/support/app.ts';
import { dealt } from '../support/games-in-hand.ts';
import { playLevel } from '../unit/garden-guard/bots.ts';

const ENDING_MS = 50_000;
const SEEDS = 5;

const thingsIn = ({ plants, zombies, shots }) => plants.length + zombies.length + shots.length;

/** The `ms` that hold the most things on average, in any game of the last three levels by either bot. */
export function busiestLawn(ms) {
  const steps = ms / TICK_MS;
  let busiest = { things: 0 };
  for (const level of [10, 11, 12])
    for (const bot of ['sensible', 'careless'])
      for (let seed = 1; seed <= SEEDS; seed++) {
        const [counts, game] = [[], [bot, optionsFor(level), seed]];
        const onStep = ({ state }) =>
          (counts[(state.timeMs + state.lagMs) / TICK_MS] = thingsIn(state));
        playLevel(...game, { onStep });
        for (let from = 1; from + steps < counts.length; from += 100) {
          const things = counts.slice(from, from + steps).reduce((sum, n) => sum + n) / steps;
          if (things > busiest.things) busiest = { things, game, fromMs: from * TICK_MS };
        }
      }
  return {
    ...busiest,
    before: (earlier) => playLevel(...busiest.game, { untilMs: busiest.fromMs - earlier }),
  };
}

/** The last level as the sensible bot plays it, shortly before it wins. */
export function lastWave() {
  const options = optionsFor(12);
  const untilMs = playLevel('sensible', options, 1).timeMs - ENDING_MS;
  return playLevel('sensible', options, 1, { untilMs });
}

/** Opens the app on a saved game with this state, and goes on with it. */
export async function continueGarden(page, state) {
  await page.goto('#/garden-guard');
  await button(page, 'Play').click({ trial: true });
  const [child] = await stored(page, 'children');
  const saved = dealt(rules, { childId: child.id, game: 'garden-guard', options: state.options });
  await store(page, 'savedGames', [{ ...saved, state }]);
  // A child who has come this far is no longer shown the helping hand at once.
  const won = playOf(rules, {
    ...saved,
    id: 'won',
    state: playLevel('sensible', optionsFor(1), 1),
  });
  await store(page, 'plays', [won]);
  await page.reload();
  await button(page, 'Continue').click();
}
