import type { RestoreChoices } from '../platform/storage/backup/service.ts';
import type { Action } from '../core/game-rules.ts';
import type { Options } from '../core/records.ts';
import type { Note, Sound } from '../core/sound.ts';

/** What elements tell the screen that holds them. */
interface Details {
  /** A move in a game. */
  action: Action;
  /** The id of a kept tune. */
  'delete-tune': string;
  /** Other options were picked on a start screen. */
  choose: Options;
  /** A sound to play outside any game's rules. */
  sound: Sound;
  /** A xylophone's bar was struck. The lowest is 0. */
  strike: number;
  /** Whether the sound should be off. */
  mute: boolean;
  /** Notes to play in turn, in the parents' area. */
  notes: readonly Note[];
  /** The id of the child whose report should be shown. */
  'show-child': string;
  /** A link that sets up a class, as it was pasted. */
  'class-link': string;
  /** A parent's answer to the preview of a backup. */
  restore: RestoreChoices;
}

export type Emitted<Type extends keyof Details> = CustomEvent<Details[Type]>;

/** With a `cause`, it has that event's `timeStamp`: when the finger came down, however late it is handled. */
export function emit<Type extends keyof Details>(
  source: EventTarget,
  type: Type,
  detail: Details[Type],
  cause?: Event,
): void {
  const event = new CustomEvent(type, { detail, bubbles: true, composed: true });
  if (cause) Object.defineProperty(event, 'timeStamp', { value: cause.timeStamp });
  source.dispatchEvent(event);
}

/** Tells the holder that something happened, where there is nothing more to say. */
export function signal(source: EventTarget, type: string): void {
  source.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
}
