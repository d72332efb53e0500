// A step copies the garden once, and the rest of the rules then change that copy in place.
import type { Spot } from './lawn.ts';
import type { Garden, Happening, HappeningKind } from './state.ts';

/** No picture of a happening lasts longer. */
const REMEMBERED_MS = 1500;

export const draftOf = (garden: Garden): Garden => ({
  ...garden,
  plants: garden.plants.map((plant) => ({ ...plant })),
  zombies: garden.zombies.map((zombie) => ({ ...zombie })),
  shots: garden.shots.map((shot) => ({ ...shot })),
  hedgehogs: garden.hedgehogs.map((hedgehog) => ({ ...hedgehog })),
  happenings: garden.happenings.filter(({ at }) => garden.timeMs - at < REMEMBERED_MS),
  tally: { ...garden.tally },
});

export function announce(
  draft: Garden,
  kind: HappeningKind,
  { lane, x }: Spot = { lane: 0, x: 0 },
  subject?: Pick<Happening, 'plant' | 'zombie' | 'shot'>,
): void {
  draft.happenings.push({ kind, at: draft.timeMs, lane, x, ...subject });
}
