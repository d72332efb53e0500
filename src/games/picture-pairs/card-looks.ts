import { css } from 'lit';
import type { Face } from '../pairs/card.ts';
import { cardColour, type Picture } from './sets/picture-set.ts';

/** For the element around the cards, on which the holder sets `--back`. */
export const cardLookStyles = css`
  .cards {
    --back-light: color-mix(in srgb, var(--back) 72%, var(--white));
    --back-edge: color-mix(in srgb, var(--back) 70%, var(--ink));
    --emblem: var(--white);
    --frame-width: 5cqmin;
    --picture-size: 74cqmin;
  }
`;

export const faceOfPicture = (picture: Picture): Face => ({
  name: picture.name(),
  colour: cardColour(picture),
  ink: picture.colour,
  picture: picture.art,
});
