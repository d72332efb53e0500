import { guard } from 'lit/directives/guard.js';

/** The home screen in index.html. It holds the only copy of the pictures, so it is kept once replaced. */
export const stillHome = document.querySelector('.still');

/** A copy of the picture on a game's tile, for use in a template. */
export const gamePicture = (id: string): unknown =>
  guard([id], () => stillHome?.querySelector(`[href='#/${id}'] svg`)?.cloneNode(true));
