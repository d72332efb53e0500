import type { SoundPlayer } from '../platform/audio/service.ts';
import { GAMES } from '../games/registry.ts';
import { FanfareApp } from './app.ts';
import { newProfile } from './household.ts';
import { launchLanguage } from '../platform/language/follow-language.ts';
import { keepTranslatedTextLive } from '../platform/language/page-translation.ts';
import { DeviceStore } from '../platform/storage/store.ts';
import { afterPaint } from '../ui/after-paint.ts';
import { watchForPointing } from '../ui/focus.ts';
import { stillHome } from '../ui/game-picture.ts';
import { watchTaps } from '../ui/touch.ts';

const FAMILY_WAIT_MS = 300;

let player: Promise<SoundPlayer> | undefined;

const app: FanfareApp = new FanfareApp({
  store: new DeviceStore({
    name: 'fanfare',
    games: new Map(GAMES.map((entry) => [entry.id, async () => (await entry.load()).rules])),
    newProfile,
    onTrouble: (trouble) => (app.storageTrouble = trouble),
    onFamilyChange: () => app.rereadFamily(),
  }),
  // Tone is bigger than the whole first screen, so it loads with the first game.
  loadPlayer: () =>
    (player ??= import('../platform/audio/player.ts').then(({ createPlayer }) =>
      createPlayer(new URL('notes/', document.baseURI)),
    )),
  loadMicrophone: async () => (await import('../platform/audio/microphone.ts')).microphone,
});

// The live home screen is drawn once, with its child, unless the database keeps it waiting.
const hasFamily = Promise.race([
  app.readFamily(),
  new Promise((resolve) => setTimeout(resolve, FAMILY_WAIT_MS)),
]);
// The still home screen does without the font, so that this script has the network to itself.
document.fonts.load('1em Fredoka').catch(() => null);
keepTranslatedTextLive();
watchForPointing();
watchTaps();
// The still home screen is shown first, since the live one takes longer to draw.
const isPainted = performance.getEntriesByName('first-contentful-paint').length > 0;
void Promise.all([hasFamily, launchLanguage(), isPainted || afterPaint()]).then(() =>
  stillHome()?.replaceWith(app),
);
