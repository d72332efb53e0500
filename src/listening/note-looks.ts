import { msg } from '@lit/localize';
import snowflake from 'icon:material-symbols/ac-unit-rounded';
import anchor from 'icon:material-symbols/anchor-rounded';
import moon from 'icon:material-symbols/bedtime-rounded';
import lightning from 'icon:material-symbols/bolt-rounded';
import triangle from 'icon:material-symbols/change-history-rounded';
import circle from 'icon:material-symbols/circle';
import cloud from 'icon:material-symbols/cloud';
import crown from 'icon:material-symbols/crown-rounded';
import tulip from 'icon:material-symbols/deceased-rounded';
import leaf from 'icon:material-symbols/eco-rounded';
import puzzle from 'icon:material-symbols/extension-rounded';
import heart from 'icon:material-symbols/favorite-rounded';
import flag from 'icon:material-symbols/flag-rounded';
import key from 'icon:material-symbols/key-rounded';
import flame from 'icon:material-symbols/local-fire-department-rounded';
import bell from 'icon:material-symbols/notifications-rounded';
import tree from 'icon:material-symbols/park-rounded';
import paw from 'icon:material-symbols/pets';
import rocket from 'icon:material-symbols/rocket-rounded';
import boat from 'icon:material-symbols/sailing-rounded';
import square from 'icon:material-symbols/square-rounded';
import star from 'icon:material-symbols/star-rounded';
import sun from 'icon:material-symbols/sunny-rounded';
import diamond from 'icon:material-symbols/thermostat-carbon';
import drop from 'icon:material-symbols/water-drop-rounded';
import { html, type TemplateResult } from 'lit';
import { MIDDLE_C } from '../music/pitch.ts';
import { noteLetter } from '../platform/language/note-names.ts';

export interface NoteLook {
  readonly name: string;
  readonly colour: string;
  /** The shape's colour. */
  readonly ink: string;
  readonly picture: TemplateResult;
}

/** Colours too pale for a white shape. */
const PALE = ['d', 'd-sharp', 'e', 'f', 'a', 'b'];

/** From C4 to C6. Notes an octave apart share a colour, so every note has a shape of its own. */
const LOOKS: readonly (readonly [colour: string, picture: TemplateResult, name: () => string])[] = [
  ['c', circle, () => msg('red circle')],
  ['c-sharp', flame, () => msg('red-orange flame')],
  ['d', diamond, () => msg('orange diamond')],
  ['d-sharp', lightning, () => msg('amber lightning')],
  ['e', square, () => msg('yellow square')],
  ['f', leaf, () => msg('light green leaf')],
  ['f-sharp', tree, () => msg('green tree')],
  ['g', triangle, () => msg('teal triangle')],
  ['g-sharp', drop, () => msg('blue drop')],
  ['a', star, () => msg('violet star')],
  ['a-sharp', moon, () => msg('magenta moon')],
  ['b', heart, () => msg('pink heart')],
  ['c', rocket, () => msg('red rocket')],
  ['c-sharp', flag, () => msg('red-orange flag')],
  ['d', paw, () => msg('orange paw')],
  ['d-sharp', key, () => msg('amber key')],
  ['e', sun, () => msg('yellow sun')],
  ['f', puzzle, () => msg('light green puzzle piece')],
  ['f-sharp', anchor, () => msg('green anchor')],
  ['g', boat, () => msg('teal boat')],
  ['g-sharp', snowflake, () => msg('blue snowflake')],
  ['a', crown, () => msg('violet crown')],
  ['a-sharp', cloud, () => msg('magenta cloud')],
  ['b', tulip, () => msg('pink tulip')],
  ['c', bell, () => msg('red bell')],
];

/** A note's name, to stand wherever its shape would. */
function letterPicture(pitch: number): TemplateResult {
  const letter = noteLetter(pitch);
  const size = [19, 14][letter.length - 1] ?? 12;
  return html`<svg viewBox="0 0 24 24" overflow="visible" aria-hidden="true">
    <text
      x="12"
      y=${12 + size * 0.35}
      font-size=${size}
      font-weight="600"
      font-style="normal"
      text-anchor="middle"
      fill="currentColor"
    >
      ${letter}
    </text>
  </svg>`;
}

export function noteLook(pitch: number, isNamed = false): NoteLook {
  const look = LOOKS[pitch - MIDDLE_C];
  if (!look) throw new RangeError(`Note ${pitch} is not between C4 and C6`);
  const [colour, picture, name] = look;
  const ink = PALE.includes(colour) ? 'var(--ink)' : 'var(--white)';
  return {
    name: name(),
    colour: `var(--note-${colour})`,
    ink,
    picture: isNamed ? letterPicture(pitch) : picture,
  };
}
