import { msg, str } from '@lit/localize';
import type { SharedResult } from '../../../core/game-view.ts';
import { pairsFound } from '../../pairs/rules/table.ts';
import { secondsLeft } from '../rules/clock.ts';
import { duelOf } from '../rules/duel.ts';
import { levelId, routeOf } from '../rules/options.ts';
import { rules } from '../rules/rules.ts';
import type { PictureState } from '../rules/state.ts';
import { pictureOf } from '../sets/sets.ts';
import { describeLevel } from '../words.ts';
import { paintPoster, type Figure } from './poster.ts';

const POSTER_CARDS = 5;

/** One fact about a game, as the poster shows it and as the text tells it. */
type Fact = Figure & { readonly sentence: string };

function scoreFact(state: PictureState): Fact {
  const { options, table } = state;
  const label = msg('Score');
  if (options.players === 2) {
    const [{ length: first }, { length: second }] = duelOf(state).won;
    return {
      label,
      value: `${first} : ${second}`,
      sentence: msg(str`Score: ${first} to ${second}.`),
    };
  }
  const [found, pairs] = [pairsFound(table), table.deck.length / 2];
  return {
    label,
    value: `${found}/${pairs}`,
    sentence: msg(str`Score: ${found} of ${pairs} pairs.`),
  };
}

function timeFacts({ clock }: PictureState): Fact[] {
  if (!clock) return [];
  const value = msg(str`${secondsLeft(clock)} s`);
  return [{ label: msg('Time left'), value, sentence: msg(str`Time left: ${value}.`) }];
}

function flipsFact({ table: { flips } }: PictureState): Fact {
  return {
    label: msg('Flips'),
    value: String(flips.length),
    sentence: msg(str`Flips: ${flips.length}.`),
  };
}

export async function share(state: PictureState): Promise<SharedResult> {
  const { options, table } = state;
  const board = describeLevel(levelId(options));
  const stars = rules.outcome(state)?.stars ?? 0;
  const facts = [scoreFact(state), ...timeFacts(state), flipsFact(state)];
  // In the set's order, not the deal's, so that the picture gives nothing away.
  const faces = [...new Set(table.deck)].sort((a, b) => a - b).slice(0, POSTER_CARDS);
  return {
    text: [
      msg(str`Picture Pairs: ${board}.`),
      ...facts.map(({ sentence }) => sentence),
      ...(stars > 0 ? [msg(str`Stars: ${stars} of 3.`)] : []),
      msg('Try the same board!'),
    ].join(' '),
    picture: await paintPoster({
      title: msg('Picture Pairs'),
      subtitle: board,
      stars,
      pictures: faces.map((face) => pictureOf(options.set, face)),
      figures: facts,
      footer: msg('Try the same board in Fanfare'),
    }),
    route: routeOf(options),
  };
}
