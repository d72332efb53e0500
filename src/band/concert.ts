import type { SoundPlayer } from '../platform/audio/service.ts';
import { WakeLock } from '../platform/wake-lock.ts';
import type { Beat } from '../core/sound.ts';
import { PLAYERS, type Player } from '../music/players.ts';
import type { Song } from '../music/songs/notation.ts';
import { arrange, levelFor, type PlayerBeat } from '../music/arrangement.ts';

/** Time to mute the resting players before the first note. */
const LEAD_SECONDS = 0.1;
/** From the last note's start until the song is over. */
const ENDING_SECONDS = 1.4;
const SHORTEST_SOLO_SECONDS = 2.5;
/** The others are brought in this long before their note, so that its attack is heard. */
const CUE_SECONDS = 0.1;

/** Between them these have the melody, the beat, the bass and the chords. */
const SMALLEST_FULL_BAND = PLAYERS.slice(0, 4);
/** The toy's octopus has arms enough for the parts of those who have not joined. */
const GUEST: Player = 'octopus';

const missingFrom = (players: readonly Player[]): Player[] =>
  SMALLEST_FULL_BAND.filter((each) => !players.includes(each));

/** A child's own tune needs a beat and chords from the first day. */
export const withGuest = (players: readonly Player[]): readonly Player[] =>
  missingFrom(players).length > 0 ? [...players, GUEST] : players;

type ConcertBeat = PlayerBeat | (Beat & { readonly cue: 'everyone' | 'end' });

export interface ConcertWiring {
  readonly player: SoundPlayer;
  /** A note that can be heard, as it is heard. */
  readonly onNote: (beat: PlayerBeat) => void;
  /** The song has come to its end, and will not be repeated. */
  readonly onFinished: () => void;
  readonly onTimeSpent: (ms: number) => void;
  readonly onChange: () => void;
}

/** Plays the band's songs, and knows who is playing and who rests. */
export class Concert {
  /** Missing while no song is under way. */
  playing?: readonly Player[];

  private startedAt = 0;
  private readonly wakeLock = new WakeLock();
  /** The child has tapped a player during this time through the song. */
  private isConducted = false;

  constructor(
    readonly players: readonly Player[],
    private readonly wiring: ConcertWiring,
  ) {}

  /** In mid-song, those who rest go on resting. Otherwise everyone plays. */
  play(song: Song): void {
    this.start(song, this.playing?.length ? this.playing : this.players);
  }

  /** A newcomer opens the song alone, and then everyone joins in. */
  introduce(song: Song, newcomer: Player): void {
    const measure = song.beatsPerMeasure * song.beatSeconds;
    const upbeat = song.notes[0]?.at ?? 0;
    const entry = Math.ceil((SHORTEST_SOLO_SECONDS + upbeat) / measure) * measure - upbeat;
    this.start(song, [newcomer], [{ at: entry - CUE_SECONDS, cue: 'everyone' }]);
  }

  /** In silence, the player starts the song alone, for the child to add the others. */
  toggle(song: Song, player: Player): void {
    const { playing } = this;
    if (!playing) this.start(song, [player]);
    else if (playing.includes(player)) this.give(playing.filter((each) => each !== player));
    else this.give([...playing, player]);
    this.isConducted = Boolean(playing);
  }

  stop(): void {
    if (!this.playing) return;
    this.wiring.player.stop();
    this.finish();
  }

  private start(song: Song, playing: readonly Player[], cues: readonly ConcertBeat[] = []): void {
    if (this.playing) this.finish();
    const notes = arrange(song, this.partsOf(this.players)).map((beat) =>
      this.players.includes(beat.part) ? beat : { ...beat, part: GUEST },
    );
    const end: ConcertBeat = { at: (notes.at(-1)?.at ?? 0) + ENDING_SECONDS, cue: 'end' };
    const beats = [...notes, ...cues, end].map((beat) => ({ ...beat, at: beat.at + LEAD_SECONDS }));
    this.startedAt = performance.now();
    this.wakeLock.hold();
    this.isConducted = false;
    this.wiring.player.playPhrase(beats, (beat) => this.hear(beat, song));
    this.give(playing);
  }

  private partsOf(playing: readonly Player[]): readonly Player[] {
    return playing.includes(GUEST) ? [...playing, ...missingFrom(this.players)] : playing;
  }

  /** Lets exactly these players be heard. */
  private give(playing: readonly Player[]): void {
    const { player, onChange } = this.wiring;
    const before = this.playing ?? this.players;
    for (const each of this.players) {
      if (playing.includes(each) !== before.includes(each))
        player.mutePart(each, before.includes(each));
    }
    player.setPhraseLevel(levelFor(this.partsOf(playing)));
    this.playing = playing;
    onChange();
  }

  private hear(beat: ConcertBeat, song: Song): void {
    const { playing = [], isConducted, wiring } = this;
    if (!('cue' in beat)) {
      if (playing.includes(beat.part)) wiring.onNote(beat);
    } else if (beat.cue === 'everyone') {
      if (!isConducted) this.give(this.players);
    } else if (isConducted && playing.length > 0) {
      // A child who is busy with the players gets to hear what they have made.
      this.start(song, playing);
    } else {
      this.finish();
      if (playing.length > 0) wiring.onFinished();
    }
  }

  private finish(): void {
    this.playing = undefined;
    this.wakeLock.release();
    this.wiring.onTimeSpent(Math.round(performance.now() - this.startedAt));
    this.wiring.onChange();
  }
}
