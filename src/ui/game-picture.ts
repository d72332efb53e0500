import { guard } from 'lit/directives/guard.js';

let still: Element | null;

/** The home screen in index.html. It holds the only copy of the pictures, so it is kept once replaced. */
export const stillHome = (): Element | null => (still ??= document.querySelector('.still'));

/** A copy of the picture on a tile, or of another on the home screen, for use in a template. */
export const gamePicture = (id: string): unknown =>
  guard([id], () =>
    stillHome()
      ?.querySelector(`:is([href='#/${id}'], [data-picture='${id}']) svg`)
      ?.cloneNode(true),
  );
