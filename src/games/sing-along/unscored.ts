import { msg } from '@lit/localize';
import ear from 'icon:fluent-emoji-flat/ear';
import shush from 'icon:fluent-emoji-flat/shushing-face';
import { html, type TemplateResult } from 'lit';
import type { Turn } from './rules/turn.ts';

/** Why a turn was not scored, in words and as a picture. */
export const whyUnscored = ({ verdict }: Turn): [string, TemplateResult] =>
  verdict === 'noisy' ? [msg('It is too noisy here'), shush] : [msg("I didn't hear you"), ear];

/** For the result of a play that ended so, with what a grown-up can do. */
export function unscored(turn: Turn): TemplateResult {
  const [words, picture] = whyUnscored(turn);
  const advice =
    turn.verdict === 'noisy'
      ? msg('Turn off any music or fan, or sing closer to the microphone.')
      : msg('Sing one long “laaa”, close to the microphone.');
  return html`<svg width="64" height="64" aria-hidden="true">${picture}</svg>
    <p><strong>${words}</strong><br />${advice}</p>`;
}
