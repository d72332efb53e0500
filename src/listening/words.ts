// What every listening game says in the same words.
import { msg } from '@lit/localize';
import hand from 'icon:fluent-emoji-flat/backhand-index-pointing-up';
import ear from 'icon:fluent-emoji-flat/ear';
import eyes from 'icon:fluent-emoji-flat/eyes';
import smile from 'icon:fluent-emoji-flat/slightly-smiling-face';
import star from 'icon:fluent-emoji-flat/star';
import { html, type TemplateResult } from 'lit';
import type { Outcome } from '../core/game-rules.ts';
import type { Choice, PictureOption } from '../core/game-view.ts';
import type { Options } from '../core/records.ts';

const STATUSES = {
  look: () => msg('Look!'),
  listen: () => msg('Listen'),
  turn: () => msg('Your turn'),
  yes: () => msg('Yes!'),
  tried: () => msg('Nice try!'),
};

const PICTURES = { look: eyes, listen: ear, turn: hand, yes: star, tried: smile };

/** For the middle of the top bar. */
export const status = (moment: keyof typeof STATUSES, picture = PICTURES[moment]): TemplateResult =>
  html`<span class="moment">${picture}${STATUSES[moment]()}</span>`;

export const waysToPlay = <O extends Options>(picks: readonly PictureOption<O>[]): Choice<O> => ({
  label: msg('Way to play'),
  picks,
});

export const roundName = (): string => msg('Quick round');

export const checkName = (): string => msg('Ear check');

export const resultTitle = (outcome: Outcome | undefined): string =>
  outcome?.result === 'won' ? msg('You won') : msg('All done');
