// What is heard during the questions.
import type { CuedBeat } from '../../../core/game-rules.ts';
import type { Note, Voice } from '../../../core/sound.ts';
import { BREEZE, KNOCK } from '../../../listening/rules/asking.ts';
import type { PitchOptions } from './board.ts';
import { soundsOf, stepOf, TUNE_NOTE_SECONDS } from './cards.ts';
import { askedWith, exampleOf, type Question, type QuizAction, type Sounding } from './quiz.ts';
import type { Recall } from './steps.ts';

export const QUIZ_VOICES: readonly Voice[] = ['roll', 'woodblock', 'xylophone'];

const NOTE_SECONDS = 0.5;
const SILENCE_SECONDS = 0.25;
/** From the end of the sound to find until the first card. */
const RECALL_SECONDS: Record<Recall, number> = {
  reminded: 0.1,
  'at-once': 0.6,
  'short-wait': 2,
  'long-wait': 3.5,
  bird: 0.6,
};

const BIRD_SONG = [81, 85, 78, 83];
const CHIRP_SECONDS = 0.16;

/** Lays sounds one after another, and says who is making each. */
class Phrase {
  readonly beats: CuedBeat<QuizAction>[] = [];
  seconds = 0;

  constructor(
    private readonly options: PitchOptions,
    private readonly question: Question,
  ) {}

  rest(seconds: number): this {
    this.seconds += seconds;
    return this;
  }

  add(beat: Omit<CuedBeat<QuizAction>, 'at'>): this {
    this.beats.push({ at: this.seconds, ...beat });
    return this;
  }

  notes(who: Sounding, notes: readonly Note[], seconds: number): this {
    this.add({ action: { type: 'sounding', who } });
    for (const note of notes) this.add({ sound: { ...note, seconds, delay: 0 } }).rest(seconds);
    return this.add({ action: { type: 'sounding', who: null } });
  }

  /** The elephant plays one card of the pair, and the card itself is its mate. */
  play(who: 'elephant' | number): this {
    const { cards, sought } = this.question;
    const isCard = who !== 'elephant';
    const notes = soundsOf(
      askedWith(this.options, this.question),
      cards[isCard ? who : sought] ?? 0,
      isCard,
    );
    return this.notes(who, notes, notes.length > 1 ? TUNE_NOTE_SECONDS : NOTE_SECONDS);
  }
}

function everyCard(options: PitchOptions, question: Question): Phrase {
  const { recall = 'at-once', tunes } = stepOf(options) ?? {};
  // Longer silences keep apart what belongs together: a tune, or a reminder and its card.
  const silence = SILENCE_SECONDS * (tunes || recall === 'reminded' ? 2 : 1);
  const phrase = new Phrase(options, question).add(BREEZE);
  question.cards.forEach((_, card) => {
    phrase.rest(card === 0 ? 0.45 : silence);
    if (card === 0 || recall === 'reminded') phrase.play('elephant').rest(RECALL_SECONDS[recall]);
    if (card === 0 && recall === 'bird') {
      const chirps = BIRD_SONG.map((pitch): Note => ({ voice: 'xylophone', pitch, decibels: -8 }));
      phrase.notes('bird', chirps, CHIRP_SECONDS).rest(RECALL_SECONDS.bird);
    }
    phrase.play(card);
  });
  return phrase;
}

export const questionPhrase = (options: PitchOptions, question: Question): Phrase =>
  everyCard(options, question).add({ action: { type: 'ask' } });

/** A question as it will be put, and then the two that belong together, side by side. */
export function examplePhrase(options: PitchOptions): Phrase {
  const example = exampleOf(options);
  const phrase = everyCard(options, example)
    .rest(0.4)
    .add({ action: { type: 'point' } });
  phrase.play('elephant').rest(0.1).play(example.sought).rest(1);
  return phrase.add({ action: { type: 'demonstrated' } });
}

/** A find sounds its card. A miss is a soft knock, and then the two that belonged together. */
export function answerPhrase(options: PitchOptions, question: Question, chosen: number): Phrase {
  const phrase = new Phrase(options, question);
  if (chosen !== question.sought) phrase.add({ sound: KNOCK }).rest(0.4).play('elephant').rest(0.1);
  return phrase.play(question.sought).rest(0.5);
}
