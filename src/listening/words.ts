// What every listening game says in the same words.
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { Outcome } from '../core/game-rules.ts';
import type { Choice, PictureOption } from '../core/game-view.ts';
import type { Options } from '../core/records.ts';

const STATUSES = {
  look: () => msg('Look!'),
  listen: () => msg('Listen'),
  turn: () => msg('Your turn'),
  yes: () => msg('Yes!'),
};

/** For the middle of the top bar. */
export const status = (moment: keyof typeof STATUSES): TemplateResult =>
  html`${STATUSES[moment]()}`;

export const waysToPlay = <O extends Options>(picks: readonly PictureOption<O>[]): Choice<O> => ({
  label: msg('Way to play'),
  picks,
});

export const roundName = (): string => msg('Quick round');

export const checkName = (): string => msg('Ear check');

export const resultTitle = (outcome: Outcome | undefined): string =>
  outcome?.result === 'won' ? msg('You won') : msg('All done');
