import { msg } from '@lit/localize';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { LatestRead, type ReadFailure } from '../host/latest-read.ts';
import { SoundLoader } from '../host/sound-loader.ts';
import { isLessonDone } from '../learning/lesson.ts';
import { FANFARE, FANFARE_VOICES } from '../music/fanfare.ts';
import { Guide } from '../platform/speech/guide.ts';
import type { Family } from '../platform/storage/family.ts';
import { goHome } from '../ui/buttons.ts';
import { positionAt, type LessonSetup, type Position } from './position.ts';
import { openLesson, readLesson, slotOf, type LessonReading } from './read-lesson.ts';

/** Long enough to see the child's animal hop to the next picture. */
const TRAVEL_MS = 1600;
/** The guide's last line follows the fanfare. */
const FANFARE_MS = 2200;

/** Practice that is added after Today was done makes a second lesson of that day, with an end of its own. */
const nameOf = ({ plan, source }: LessonReading): string =>
  [plan.day, source.id ?? []].flat().join(' ');

/** Leads a child from round to round of a lesson, and to its end. */
export class LessonController implements ReactiveController {
  /** `celebrating` is the first sight of the end. After that, a finished lesson is only `waiting`. */
  phase: 'waiting' | 'playing' | 'travelling' | 'celebrating' = 'waiting';
  /** Missing until the first read. */
  position?: Position;
  failure?: ReadFailure;
  readonly sounds: SoundLoader;

  /** The games that were passed over, because the microphone failed or nobody wants to sing. */
  private readonly skipped: string[] = [];
  private readonly reads = new LatestRead((failure) => {
    this.failure = failure;
    this.host.requestUpdate();
  });
  private readonly guide: Guide;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly setup: LessonSetup,
    private readonly family: () => Family,
  ) {
    this.sounds = new SoundLoader(host, setup.player, () => undefined);
    this.guide = new Guide(host, family);
    host.addController(this);
  }

  hostConnected(): void {
    this.read(() => openLesson(this.setup.records, this.family(), this.setup.source));
  }

  hostDisconnected(): void {
    this.reads.drop();
    clearTimeout(this.timer);
  }

  /** The day or the settings may have changed. A lesson that is under way keeps its own day. */
  refresh(): void {
    if (this.phase !== 'playing' && this.phase !== 'travelling') this.read(() => this.readLesson());
  }

  start(): void {
    this.guide.hush();
    this.reads.drop();
    this.setup.player.wake();
    this.position?.round?.microphone?.ask();
    this.show('playing');
  }

  /** Goes on from the round on screen. A treat that was never touched logs nothing, and is passed all the same. */
  goOn(): void {
    this.position?.nextMicrophone?.ask();
    this.travel(this.position?.lesson.isFinished);
  }

  /** Another game stands in at the same place. */
  skip(): void {
    if (this.position?.round) this.skipped.push(this.position.round.entry.id);
    this.travel();
  }

  /** A child who has finished sees the end on the way home. */
  async leave(): Promise<void> {
    if (!this.position) return;
    const { lesson } = this.position;
    const { day, length } = lesson.plan;
    const marks =
      lesson.place >= length - 1 && (await this.setup.records.marks().catch(() => null));
    if (marks && isLessonDone(marks, day, lesson.source)) this.travel(true);
    else goHome();
  }

  private travel(passesTreat = false): void {
    if (!this.position || this.phase !== 'playing') return;
    const { day } = this.position.lesson.plan;
    this.setup.player.wake();
    this.show('travelling');
    this.read(() => this.readLesson(day), passesTreat);
  }

  private show(phase: LessonController['phase']): void {
    this.phase = phase;
    this.host.requestUpdate();
  }

  private readLesson(day?: string): Promise<LessonReading> {
    return readLesson(this.setup.records, this.family(), { day, source: this.setup.source });
  }

  /** With `passesTreat`, a finished lesson is at its end. So is one whose end has been seen. */
  private read(reading: () => Promise<LessonReading>, passesTreat = false): void {
    const locate = async (): Promise<Position> => {
      const lesson = await reading();
      const isOver = lesson.isFinished && (passesTreat || this.wasCelebrated(lesson));
      return positionAt(this.setup, lesson, isOver ? Infinity : lesson.place, this.skipped);
    };
    this.reads.start(locate, (position) => this.arrive(position));
  }

  private celebrationKey(lesson: LessonReading): string {
    return `${this.family().current.id} ${slotOf(lesson)}`;
  }

  private wasCelebrated(lesson: LessonReading): boolean {
    return this.family().device.lessonCelebrated[this.celebrationKey(lesson)] === nameOf(lesson);
  }

  private arrive(position: Position): void {
    const { round, lesson } = position;
    if (round && !this.position) this.guide.say(msg('Hello! Let’s play some music.'));
    this.position = position;
    this.failure = undefined;
    const voices = round?.lesson ? round.game.rules.voices(round.lesson.options) : [];
    const loading = this.sounds.load([...voices, ...FANFARE_VOICES]);
    if (round && this.phase === 'travelling') {
      this.timer = setTimeout(() => this.show('playing'), TRAVEL_MS);
      this.show('travelling');
    } else if (!round && lesson.isFinished && !this.wasCelebrated(lesson)) {
      this.celebrate(lesson, loading);
    } else {
      this.show(!round && this.phase === 'celebrating' ? 'celebrating' : 'waiting');
    }
  }

  private celebrate(lesson: LessonReading, loading: Promise<void>): void {
    const { device, actions } = this.family();
    const seen = { [this.celebrationKey(lesson)]: nameOf(lesson) };
    actions.changeDevice({ lessonCelebrated: { ...device.lessonCelebrated, ...seen } });
    this.show('celebrating');
    this.reads.start(
      () => loading,
      () => {
        if ('phrase' in FANFARE) this.setup.player.playPhrase(FANFARE.phrase);
        const farewell = msg('All done for today. Well played!');
        this.timer = setTimeout(() => this.guide.say(farewell), FANFARE_MS);
      },
    );
  }
}
