import { css } from 'lit';

/** The bars as the white keys of one octave. A keyboard runs left to right, however the screen is held. */
export const pianoStyles = css`
  .frame.piano {
    --strip: clamp(40px, 100cqw / 8, 100cqh * 0.36);
    --span: min(100cqh, var(--strip) * 6.4);
    display: grid;
    grid-template: var(--span) / repeat(8, var(--strip));
    place-self: center;
    margin-inline: -50cqw;
    border-radius: calc(var(--strip) * 0.12);
    background: var(--ink);
  }
  .piano > * {
    grid-area: 1 / var(--key);
  }
  .piano button {
    width: auto;
    height: auto;
    place-items: stretch;
  }
  .piano .bar,
  .white {
    --side: var(--white-edge);
    flex-direction: column;
    justify-content: end;
    width: auto;
    height: auto;
    margin: calc(var(--strip) * 0.14) 1px calc(var(--edge) + 2px);
    padding: 0 0 calc(var(--strip) * 0.2);
    border-radius: 0 0 calc(var(--strip) * 0.14) calc(var(--strip) * 0.14);
    translate: none;
  }
  .piano button:nth-child(n) .bar {
    background: var(--white);
    box-shadow: 0 var(--drop) 0 var(--side);
  }
  .piano button:disabled .bar {
    background: var(--paper);
  }
  .piano button:is(.lit, .down, .struck) .bar {
    background: color-mix(in srgb, var(--colour) 60%, var(--white));
  }
  .piano button.lit .bar {
    box-shadow:
      inset 0 0 0 calc(var(--strip) * 0.07) var(--ink),
      0 0 calc(var(--strip) * 0.3) calc(var(--strip) * 0.12) var(--gold);
  }
  .piano .bar::before,
  .piano .bar::after,
  .piano .mallet {
    display: none;
  }
  .piano .shape {
    width: calc(var(--strip) * 0.68);
    border-radius: 50%;
    background: var(--colour);
  }
  /* A key that this tune does without. */
  .white {
    background: color-mix(in srgb, var(--white-edge) 70%, var(--ink));
  }
  .black {
    z-index: 3;
    width: 54%;
    height: 56%;
    margin-left: 73%;
    border-radius: 0 0 calc(var(--strip) * 0.1) calc(var(--strip) * 0.1);
    background: var(--ink);
    box-shadow: inset 0 calc(var(--strip) * -0.14) 0 var(--ink-soft);
  }
`;
