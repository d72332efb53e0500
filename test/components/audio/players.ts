import { createPlayer } from '../../../src/platform/audio/player.ts';
import type { SoundEvent, SoundPlayer } from '../../../src/platform/audio/service.ts';
import type { Note } from '../../../src/core/sound.ts';
import { latestContext, sleep, until } from '../../support/live-audio.ts';
import { NOTES_URL } from '../../support/render-audio.ts';

export const NOTE: Note = { voice: 'flute', pitch: 72 };

/** A player with the flute loaded, and the events that it has emitted. */
export async function loadedPlayer(): Promise<{ player: SoundPlayer; events: SoundEvent[] }> {
  const player = createPlayer(NOTES_URL);
  const events: SoundEvent[] = [];
  player.subscribe((event) => events.push(event));
  await player.load(['flute']);
  return { player, events };
}

export async function runningPlayer(): ReturnType<typeof loadedPlayer> {
  const { player, events } = await loadedPlayer();
  player.wake();
  await until(() => latestContext().currentTime > 0.15);
  // This timer fires after the player's own, which has then seen the clock move.
  await sleep(110);
  return { player, events };
}

/** Resolves when a phrase started now has been heard to this time. */
export const heardUntil = (player: SoundPlayer, at: number): Promise<unknown> =>
  new Promise((resolve) => player.playPhrase([{ at }], resolve));
