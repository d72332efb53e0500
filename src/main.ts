import type { SoundPlayer } from './core/sound.ts';
import { FanfareApp } from './shell/app.ts';
import { launchLanguage } from './shell/language.ts';
import { newChild } from './shell/new-child.ts';
import { createStore } from './storage/store.ts';
import { watchForPointing } from './ui/focus.ts';
import { stillHome } from './ui/game-picture.ts';
import { watchTaps } from './ui/taps.ts';

let player: Promise<SoundPlayer> | undefined;

const app: FanfareApp = new FanfareApp({
  store: createStore({
    name: 'fanfare',
    newFirstChild: () => ({ ...newChild('fox'), changedAt: 0 }),
    onTrouble: (trouble) => (app.storageTrouble = trouble),
  }),
  // Tone is bigger than the whole first screen, so it loads with the first game.
  loadPlayer: () =>
    (player ??= import('./audio/player.ts').then(({ createPlayer }) =>
      createPlayer(new URL('notes/', document.baseURI)),
    )),
  loadMicrophone: async () => (await import('./audio/microphone.ts')).microphone,
});

watchForPointing();
watchTaps();
void launchLanguage().then(() => stillHome?.replaceWith(app));
