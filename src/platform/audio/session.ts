// What the page tells iOS that it does with sound. Other platforms have no such setting.

type Use = 'playback' | 'microphone';

const claims = new Set<{ use: Use }>();

/**
 * 'playback' sounds through the silent switch, but it would end a live microphone.
 * 'auto' leaves the device's audio to other apps.
 */
function wantedType(): string {
  if ([...claims].some(({ use }) => use === 'microphone')) return 'play-and-record';
  return claims.size > 0 ? 'playback' : 'auto';
}

function update(): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  const type = wantedType();
  if (audioSession && audioSession.type !== type) audioSession.type = type;
}

/** Call it before opening the loudspeaker or the microphone. Returns the function that lets go. */
export function claimAudioSession(use: Use): () => void {
  const claim = { use };
  claims.add(claim);
  update();
  return () => {
    claims.delete(claim);
    update();
  };
}
