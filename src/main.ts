import type { SoundPlayer } from './core/sound.ts';
import { FanfareApp } from './shell/app.ts';
import { newChild } from './shell/new-child.ts';
import { createStore } from './storage/store.ts';

const app = new FanfareApp();
let player: Promise<SoundPlayer> | undefined;

app.services = {
  store: createStore({
    name: 'fanfare',
    firstChild: newChild('fox'),
    onFailure: (error) => app.reportStorageFailure(error),
  }),
  // Tone is bigger than the whole first screen, so it loads with the first game.
  loadPlayer: () =>
    (player ??= import('./audio/player.ts').then(({ createPlayer }) =>
      createPlayer(new URL('notes/', document.baseURI)),
    )),
};

document.body.append(app);
