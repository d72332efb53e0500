// How a simulated child plays each game. Pitches come only from the cues. Of the state, a player
// reads only what the game's screen shows.
import { BAR_PITCHES } from '../../../src/music/songs/songs.ts';
import { levelOf } from '../../../src/games/copycat/rules/options.ts';
import { isGuided, isLit } from '../../../src/games/copycat/rules/state.ts';
import { barsShown } from '../../../src/games/copycat/rules/tunes.ts';
import { taskOf as drumTask } from '../../../src/games/drum-along/rules/options.ts';
import { isSeen as isDrumSeen } from '../../../src/games/drum-along/rules/state.ts';
import { cardStatuses } from '../../../src/games/pairs/rules/table.ts';
import { stepOf } from '../../../src/games/pitch-pairs/rules/cards.ts';
import { showsColour } from '../../../src/games/pitch-pairs/rules/state.ts';
import { hidesPerches } from '../../../src/games/sing-along/rules/state.ts';
import { movesOf } from '../../../src/games/up-or-down/rules/shapes.ts';
import { aimless, tapsDue } from '../drummers.ts';
import { answerFor, readClue } from '../tune-listeners.ts';

const notesIn = (phrase) => phrase.flatMap(({ sound }) => (sound?.pitch ? sound : []));
const pitchesIn = (phrase) =>
  notesIn(phrase).flatMap(({ pitch, glideTo }) => (glideTo ? [pitch, glideTo] : pitch));

/** The item with the lowest cost. Ties are settled by chance. */
const best = (mind, items, cost) =>
  mind.random
    .shuffled(items)
    .map((item) => ({ item, cost: cost(item) }))
    .reduce((a, b) => (b.cost < a.cost ? b : a)).item;

const oddNote = (mind) => ({
  move(_state, { phrase }) {
    const heard = pitchesIn(phrase).map((pitch) => mind.hear(pitch));
    const othersApart = (bird) => Math.abs(heard[(bird + 1) % 3] - heard[(bird + 2) % 3]);
    return {
      type: 'answer',
      choice: best(mind, [0, 1, 2], mind.guesses() ? () => 0 : othersApart),
    };
  },
});

const upOrDown = (mind) => ({
  move({ choices, question }, { phrase }) {
    const answer = (shape) => ({ type: 'answer', choice: shape });
    if (question.isSeen)
      return answer(mind.chance(mind.lapseRate) ? mind.random.pick(choices) : question.shape);
    if (mind.guesses()) return answer(mind.random.pick(choices));
    const pitches = pitchesIn(phrase);
    const mayStay = choices.some((shape) => shape.includes('s'));
    const heard = mind
      .moves(pitches)
      .map(({ isSame, size }) => (mayStay && isSame ? 0 : Math.sign(size)));
    // One move needs no memory: it is heard as it happens.
    if (heard.length > 1 && !mind.keeps(pitches.length))
      heard[mind.random.below(heard.length)] = NaN;
    const unlike = (shape) => movesOf(shape).filter((move, index) => move !== heard[index]).length;
    return answer(best(mind, choices, unlike));
  },
});

/** The places that fit what was heard, from a lit first bar or else from the bar that fits best. */
function findByEar(mind, pitches, bars, litFirst) {
  const places = [...bars.keys()];
  const moves = mind.moves(pitches);
  const named = mind.blur(pitches[0], mind.namingNoise);
  const tunes = (litFirst === undefined ? places : [litFirst]).map((first) => {
    const tune = { places: [first], misfit: ((bars[first] - named) / mind.namingNoise) ** 2 };
    for (const { isSame, size } of moves) {
      const last = tune.places.at(-1);
      const off = (place) => Math.abs(bars[place] - bars[last] - size);
      const next = isSame
        ? last
        : best(
            mind,
            places.filter((place) => place !== last),
            off,
          );
      tune.places.push(next);
      if (!isSame) tune.misfit += off(next) ** 2 / (2 * mind.directionNoise ** 2 + 0.25);
    }
    return tune;
  });
  return best(mind, tunes, ({ misfit }) => misfit).places;
}

function copycat(mind) {
  let intended = [];
  /** The start of this tune, as far as earlier tries were seen to be right. */
  const knownOf = ({ tries }) =>
    tries.map((bars) => bars.slice(0, -1)).sort((a, b) => b.length - a.length)[0] ?? [];
  return {
    move(state, { phrase }) {
      const { echo, played } = state;
      const shown = barsShown(levelOf(state.options));
      const lit = echo.bars.map((bar, note) =>
        isLit(state, note) ? shown.indexOf(bar) : undefined,
      );
      if (isGuided(state)) return { type: 'strike', place: lit[played] };
      if (played === 0) {
        const isSeen = !lit.includes(undefined);
        const anyPlace = () => mind.random.below(shown.length);
        if (isSeen) intended = lit;
        else if (!mind.isDeaf)
          intended = findByEar(
            mind,
            pitchesIn(phrase),
            shown.map((bar) => BAR_PITCHES[bar]),
            lit[0],
          );
        else {
          // Tunes move mostly by step, and a player who forgets nothing has noticed.
          intended = [lit[0] ?? anyPlace()];
          while (intended.length < lit.length) {
            const last = intended.at(-1);
            intended.push(mind.random.pick([last - 1, last + 1].filter((place) => place in shown)));
          }
          knownOf(echo).forEach((bar, note) => (intended[note] = shown.indexOf(bar)));
        }
        const isKept = mind.keeps(lit.length, { isSeen, hearings: echo.misses + 1 });
        if (!isKept || mind.chance(mind.lapseRate))
          intended[mind.random.below(lit.length)] = anyPlace();
      }
      return { type: 'strike', place: intended[played] };
    },
  };
}

function findSound(mind, { quiz, options }, phrase) {
  const colourOf = (card) => (quiz.coloured.includes(quiz.question.cards[card]) ? card : 'blank');
  const alike = [0, 1, 2].filter((card) => colourOf(card) === colourOf(quiz.question.sought));
  if (mind.guesses()) return mind.random.pick(mind.isDeaf ? alike : [0, 1, 2]);

  const turns = [];
  for (const { at, action, sound } of phrase) {
    if (action?.type === 'sounding' && action.who !== null)
      turns.push({ at, who: action.who, notes: [] });
    if (sound?.pitch)
      turns.at(-1).notes.push({ voice: sound.voice, pitch: mind.hear(sound.pitch) });
  }
  const distances = [];
  let sought;
  turns.forEach(({ at, who, notes }, index) => {
    if (who === 'elephant') return void (sought = notes);
    const before = turns[index - 1];
    const seconds = at - before.at + (before.who === 'elephant' ? 0 : before.notes.length);
    sought = sought.map((note) => ({ ...note, pitch: mind.fade(note.pitch, seconds) }));
    if (who !== 'bird') distances[who] = mind.distance(sought, notes, stepOf(options).hasOctaves);
  });
  return best(mind, alike, (card) => distances[card]);
}

function pitchPairs(mind) {
  /** By place: the card's colour, its sound as it was heard, and the cards that it did not match. */
  const known = new Map();
  return {
    move(state, { phrase, sounds }) {
      const { table, quiz, options } = state;
      if (quiz?.phase === 'asking') return { type: 'choose', card: findSound(mind, state, phrase) };
      const [before, last] = [table.flips.at(-2), table.flips.at(-1)];
      const isSecond = table.flips.length % 2 === 1;
      if (last !== undefined)
        known.set(last, {
          colour: showsColour(state, table.deck[last]) ? table.deck[last] : undefined,
          notes: sounds.map(({ voice, pitch }) => ({ voice, pitch: mind.hear(pitch) })),
          tried: [...(known.get(last)?.tried ?? []), ...(isSecond ? [] : [before])],
        });
      if (!isSecond) for (const place of known.keys()) if (mind.forgetsCard()) known.delete(place);

      const unlike = (one, other) => {
        const [a, b] = [known.get(one), known.get(other)];
        if (a.colour !== b.colour || a.tried.includes(other) || b.tried.includes(one))
          return Infinity;
        if (a.colour) return 0;
        return mind.isDeaf ? 99 : mind.distance(a.notes, b.notes, stepOf(options)?.hasOctaves);
      };
      const down = cardStatuses(table).flatMap((status, place) => (status === 'down' ? place : []));
      const [seen, unseen] = [true, false].map((is) =>
        down.filter((place) => known.has(place) === is),
      );
      const pairs = (isSecond ? [last] : seen).flatMap((one) =>
        seen
          .filter((other) => other !== one)
          .map((other) => ({ other, distance: unlike(one, other) })),
      );
      const likeliest = pairs.length > 0 && best(mind, pairs, ({ distance }) => distance);
      const isSure = likeliest && (unseen.length === 0 || mind.seemsSame(likeliest.distance));
      if (mind.chance(mind.lapseRate) || !(isSure || unseen[0] >= 0))
        return { type: 'tap', place: mind.random.pick(down) };
      return { type: 'tap', place: isSure ? likeliest.other : mind.random.pick(unseen) };
    },
  };
}

/** With a perch in view, the voice closes this share of its error each second. */
const STEERING = 0.7;
const MIDDLE_OF_VOICE = 65.5;

function singAlong(mind) {
  let [model, errors] = [];
  return {
    sing(state, { phrase }) {
      if (state.phase !== 'turn') return null;
      const notes = notesIn(phrase);
      if (phrase !== model) {
        model = phrase;
        // Half of the variance is the key that the child starts in, and half each note's own.
        const noise = mind.voiceNoise * Math.SQRT1_2;
        const key = mind.blur(0, noise);
        const isLost = mind.guesses() || (notes.length > 1 && !mind.keeps(notes.length));
        errors = notes.map(({ pitch }) =>
          isLost ? mind.blur(MIDDLE_OF_VOICE, 1.5) - pitch : mind.blur(key, noise),
        );
      }
      let seconds = state.turn.ms / 1000 - 0.4;
      const left = hidesPerches(state) ? 1 : (1 - STEERING) ** Math.max(0, seconds);
      for (const [index, { pitch, glideTo = pitch, seconds: length }] of notes.entries()) {
        const held = notes.length > 1 || glideTo !== pitch ? Math.max(length, 0.5) : 2.5;
        if (seconds >= 0 && seconds < held)
          return pitch + ((glideTo - pitch) * seconds) / held + errors[index] * left;
        seconds -= held;
      }
      return null;
    },
  };
}

/** A rhythm is kept in mind as its gaps, and one that is lost has a gap of any length. */
const drumAlong = (mind) => ({
  taps(state, { phrase }) {
    const due = tapsDue(state, phrase);
    if (due.length === 0) return [];
    if (mind.guesses()) return aimless(mind.random, due[0], due.length);
    const { isSecondTry } = state;
    const memory = { isSeen: isDrumSeen(state), hearings: isSecondTry ? 2 : 1 };
    const isLost = drumTask(state.options).kind === 'echo' && !mind.keeps(due.length - 1, memory);
    const [from, slip] = [1 + mind.random.below(due.length - 1), mind.random.between(-0.2, 0.6)];
    return due.map((at, tap) => mind.blur(at + (isLost && tap >= from ? slip : 0), mind.tapNoise));
  },
});

const tuneDetective = (mind) => ({
  move({ choices, question: { puzzle } }, { phrase }) {
    const reading = mind.blur(readClue(puzzle, phrase), mind.noiseOfClue(puzzle));
    const choice = mind.guesses() ? mind.random.pick(choices) : answerFor(reading, choices);
    return { type: 'answer', choice };
  },
});

/** By game id. Each makes the player of one play. */
export const PLAYERS = {
  'odd-note': oddNote,
  'up-or-down': upOrDown,
  copycat,
  'pitch-pairs': pitchPairs,
  'sing-along': singAlong,
  'tune-detective': tuneDetective,
  'drum-along': drumAlong,
  xylophone: (mind) => ({ move: () => ({ type: 'strike', bar: mind.random.below(8), at: 0 }) }),
};
