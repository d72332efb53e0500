// A recorded tune as a link. It holds the notes and the picture, and nothing about the child.
import type { Melody } from '../../core/records.ts';
import { BAR_PITCHES } from '../../music/songs/notation.ts';
import {
  GRAIN_MS,
  LONGEST_TUNE_MS,
  MOST_NOTES,
  pictureOf,
  roundedNotesOf,
  TUNE_PICTURES,
} from '../../music/tunes/recording.ts';
import { seal, unseal } from './seal.ts';

const VERSION = 1;
const PAGE = 'tune';
const NO_PICTURE = 'z';
const BASE = 36;
/** The picture's place in its list, and then for each note its wait and its bar, as one number. */
const BODY = new RegExp(`^(\\w)((?:\\w{3}){1,${MOST_NOTES}})$`);
/** A link with any other fault counts as altered. */
const FAULTS = ['cut', 'altered', 'newer', 'several'] as const;

export function linkToTune(address: string, melody: Melody): string {
  const picture = pictureOf(melody);
  const notes = roundedNotesOf(melody).map(({ bar, atMs }, index, all) => {
    const wait = (atMs - (all[index - 1]?.atMs ?? 0)) / GRAIN_MS;
    return (wait * BAR_PITCHES.length + bar).toString(BASE).padStart(3, '0');
  });
  const head = picture ? TUNE_PICTURES.indexOf(picture).toString(BASE) : NO_PICTURE;
  return `${address}#/${PAGE}/${seal(head + notes.join(''), VERSION)}`;
}

export function readTuneLink(text: string): Melody | (typeof FAULTS)[number] {
  const sealed = unseal(text, PAGE, VERSION);
  if (typeof sealed === 'string') return FAULTS.find((fault) => fault === sealed) ?? 'altered';
  const [, head = '', notes] = BODY.exec(sealed.body) ?? [];
  const numbers = notes?.match(/.../g)?.map((digits) => parseInt(digits, BASE));
  if (!numbers || sealed.version < VERSION) return 'altered';
  let atMs = 0;
  const onsetsMs = numbers.map(
    (each) => (atMs += GRAIN_MS * Math.floor(each / BAR_PITCHES.length)),
  );
  if (atMs > LONGEST_TUNE_MS) return 'altered';
  const id = TUNE_PICTURES[parseInt(head, BASE)];
  return {
    instrument: 'xylophone',
    pitches: numbers.map((each) => BAR_PITCHES[each % BAR_PITCHES.length] ?? 0),
    onsetsMs,
    ...(id && { picture: { id, stamp: 0 } }),
  };
}
