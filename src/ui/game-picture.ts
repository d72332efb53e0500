import { guard } from 'lit/directives/guard.js';

/** The pictures come once, in the still home screen, and are taken from it before it is replaced. */
const still = document.querySelector('.still');

/** A copy of the picture on a game's tile, for use in a template. */
export const gamePicture = (id: string): unknown =>
  guard([id], () => still?.querySelector(`[href='#/${id}'] svg`)?.cloneNode(true));
