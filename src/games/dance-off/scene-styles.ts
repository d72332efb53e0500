import { css } from 'lit';

export const sceneStyles = css`
  :host {
    position: relative;
    display: block;
    overflow: clip;
    border-radius: var(--radius);
    background: var(--violet-light);
    container-type: size;
  }
  .set {
    /* A dancer's width, by which everything is measured. On a tall stage the instructor stands further back. */
    --spot: max(min(32cqw, 54cqh), min(41cqw, 36cqh));
    --lift: max(18cqh, 91cqh - var(--spot) * 1.6);
    --apart: min(31cqw, var(--spot) * 1.6);
  }
  .solo {
    --spot: min(45cqw, 54cqh);
    --lift: max(18cqh, 60cqh - var(--spot));
    --apart: min(23cqw, var(--spot) * 0.8);
  }
  .wall,
  .floor {
    position: absolute;
    bottom: 0;
    width: 100%;
    height: 100%;
  }
  .floor {
    height: calc(var(--lift) + 7cqh);
  }
  .spot {
    position: absolute;
    bottom: 4cqh;
    left: calc(50% - var(--spot) / 2 + var(--apart) * var(--wing, 0));
    width: var(--spot);
    height: calc(var(--spot) * 1.24);
  }
  .spot[data-seat='0'] {
    --wing: -1;
  }
  .spot[data-seat='1'],
  .solo .instructor {
    --wing: 1;
  }
  .instructor {
    bottom: var(--lift);
  }
  .beam {
    position: absolute;
    inset: -100cqh -14% -4%;
    border-radius: 0 0 50% 50% / 0 0 5cqh 5cqh;
    background: color-mix(in srgb, var(--note, var(--white)) 70%, var(--white));
    clip-path: polygon(46% 0, 54% 0, 100% 100%, 0 100%);
    opacity: 0.5;
    transition: background var(--flip-time);
  }
  .podium {
    position: absolute;
    inset: 90% 4% auto;
    height: 13%;
    border-radius: 50%;
    background: var(--gold);
    box-shadow:
      0 calc(var(--spot) * 0.035) 0 var(--gold-edge),
      0 calc(var(--spot) * 0.07) 0 var(--gold-edge);
  }
  dancer-figure {
    position: relative;
  }

  .curtain {
    position: absolute;
    inset: -2% -4% 1%;
    width: 108%;
    height: 101%;
  }
  .curtain g {
    transition: scale var(--dance-time);
  }
  .curtain:not(.closed) .drape {
    scale: 0.14 1;
  }

  /* Whatever floats over a dancer's head. */
  .over {
    position: absolute;
    bottom: 96%;
    left: 50%;
    display: flex;
    align-items: center;
    translate: -50%;
    font-weight: 700;
    line-height: 1;
  }
  .count,
  .tune {
    --size: clamp(32px, var(--spot) * 0.46, 97cqh - var(--lift) - var(--spot) * 1.19);
    justify-content: center;
    min-width: var(--size);
    height: var(--size);
    padding: 0 0.2em;
    border-radius: var(--size);
    background: var(--white);
    box-shadow: 0 calc(var(--edge) * 0.7) 0 var(--white-edge);
    font-size: calc(var(--size) * 0.7);
    animation: pop var(--flip-time) var(--bounce);
  }
  .count svg,
  .tune svg {
    width: 1em;
  }
  .timer {
    padding: 0;
    background: conic-gradient(var(--violet) calc(var(--left) * 1turn), var(--white-edge) 0);
    box-shadow: 0 0 0 2px var(--white);
  }
  .glass {
    padding: 0.12em;
    border-radius: 50%;
    background: var(--white);
    font-size: 0.72em;
    animation: turn-over var(--dance-time) ease-out;
  }
  .turn {
    background: var(--team);
  }
  .ahead {
    left: calc(50% + var(--wing) * 5%);
    gap: 0.1em;
    padding: 0.16em;
    border-radius: 0.5em;
    background: var(--team);
    font-size: clamp(13px, var(--spot) * 0.19, 5.4cqw);
  }
  .ahead span {
    padding: 0.12em 0;
    width: 1.1em;
    border-radius: 0.3em;
    background: var(--face);
    color: var(--print);
    text-align: center;
  }
  .ahead span:first-child {
    font-size: 1.6em;
  }
  .mark {
    position: absolute;
    right: -4%;
    bottom: 0;
    width: 56%;
    animation: pop var(--flip-time) var(--bounce);
  }
  .mark.won {
    right: 20%;
    bottom: 94%;
    width: 60%;
  }
  .again {
    position: absolute;
    top: calc(var(--gap) * 1.5);
    right: calc(var(--gap) * 1.5);
  }
  @keyframes turn-over {
    from {
      rotate: -180deg;
    }
  }
  @keyframes pop {
    from {
      scale: 0.4;
    }
  }
`;
