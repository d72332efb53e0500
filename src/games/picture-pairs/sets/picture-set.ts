import type { TemplateResult } from 'lit';

export interface Picture {
  readonly art: TemplateResult;
  /** Tints the card, and inks a picture that has no colours of its own. */
  readonly colour: string;
  name(): string;
}

export interface PictureSet {
  name(): string;
  /** The picture on the back of its cards, and the colour behind it. */
  readonly emblem: TemplateResult;
  readonly back: string;
  /** A card's face is an index into these, so links and saves depend on their order. */
  readonly pictures: readonly Picture[];
}

/** How much of a picture's colour is mixed into the white of its card. */
export const TINT = 0.17;

export const cardColour = ({ colour }: Picture): string =>
  `color-mix(in srgb, ${colour} ${Math.round(TINT * 100)}%, var(--white))`;
