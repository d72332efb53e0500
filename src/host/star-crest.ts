import { msg, str } from '@lit/localize';
import star from 'icon:fluent-emoji-flat/star';
import trumpet from 'icon:fluent-emoji-flat/trumpet';
import { css, html, type TemplateResult } from 'lit';
import { cssVars } from '../ui/css-vars.ts';

export const starCrestStyles = css`
  .stars {
    display: grid;
    grid-template-columns: 1fr 1.15fr 1.5fr 1.15fr 1fr;
    align-items: center;
    padding: 0 max(3cqw, 50cqw - 165cqh);
    background: var(
      --crest,
      repeating-conic-gradient(
        from -5deg at 50% 135%,
        var(--violet-light) 0 10deg,
        var(--violet) 0 20deg
      )
    );
  }
  .horn {
    margin-top: 50%;
    animation: toot calc(var(--dance-time) * 0.65) 5;
  }
  .horn:first-child {
    scale: -1 1;
  }
  .star {
    filter: drop-shadow(0 calc(var(--edge) * 0.7) 0 var(--gold-edge));
    animation: pop calc(var(--dance-time) * 0.7) calc(var(--dance-time) * var(--order) * 0.6)
      var(--bounce) backwards;
  }
  .star:nth-child(even) {
    margin-top: 20%;
  }
  .unearned {
    opacity: 0.3;
    filter: brightness(0);
    animation: none;
  }
  @keyframes pop {
    from {
      scale: 0;
      rotate: -70deg;
    }
  }
  @keyframes toot {
    50% {
      transform: rotate(-12deg) scale(1.12);
    }
  }
`;

/** Three stars between two trumpets, for a dialog's crest. The earned ones pop in, one by one. */
export function starCrest(stars: number): TemplateResult {
  const starAt = (order: number): TemplateResult =>
    html`<div class="star ${order > stars ? 'unearned' : ''}" ${cssVars({ '--order': order })}>
      ${star}
    </div>`;
  return html`
    <div id="stars" class="stars" role="img" aria-label=${msg(str`${stars} of 3 stars`)}>
      <div class="horn"><i class="if-young">${trumpet}</i></div>
      ${[1, 2, 3].map(starAt)}
      <div class="horn"><i class="if-young">${trumpet}</i></div>
    </div>
  `;
}
