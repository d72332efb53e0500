import { css } from 'lit';

export const sceneStyles = css`
  :host {
    position: relative;
    display: block;
    pointer-events: none;
  }
  sing-scenery,
  .frame {
    position: absolute;
    inset: 0;
  }
  .frame {
    container-type: size;
  }
  .scene {
    --bird: min(23cqw, 27cqh);
    --branch: min(var(--bird) * 1.1, 52cqw / var(--perches));
    position: relative;
    height: 100%;
  }
  .scene > * {
    position: absolute;
    bottom: 0;
    left: 0;
  }
  svg {
    width: 100%;
    overflow: visible;
  }

  .bird {
    width: var(--bird);
    margin-left: calc(var(--bird) / -2);
    transition: translate var(--travel) linear;
    will-change: translate;
  }
  .big > svg {
    scale: 1.08;
    transform-origin: bottom;
  }
  .small > svg {
    scale: 0.9;
    transform-origin: bottom;
  }
  .small.cheering > svg {
    animation: hop var(--dance-time) var(--travel) ease-out;
  }
  .song {
    position: absolute;
    bottom: 62%;
    left: 88%;
    display: none;
    align-items: end;
    width: 64%;
    color: var(--violet);
  }
  .song > :last-child {
    translate: -25% -55%;
  }
  :is(.singing, .flying) .song {
    display: flex;
    animation: pop var(--flip-time) var(--bounce);
  }

  .scene > .perch {
    left: calc(var(--x) * 100cqw);
    width: calc(var(--branch) * 0.13);
    height: calc(var(--y) * 100cqh);
    border-radius: 0 0 4px 4px;
    background: var(--wood-edge);
    translate: -50%;
    transition: height calc(var(--flip-time) * 1.3) ease-out;
  }
  .branch,
  .sign {
    position: absolute;
    left: 50%;
    translate: -50%;
  }
  .branch {
    top: 0;
    width: var(--branch);
    transform-origin: top;
    transition: scale var(--flip-time) var(--bounce);
  }
  [data-landed] .branch {
    scale: 1.15;
  }
  [data-hidden] .branch {
    scale: 0;
  }
  /* A balloon on a string stands in for a perch that has yet to grow. */
  .sign {
    bottom: calc(var(--bird) * 0.5);
    display: none;
    width: calc(var(--branch) * 0.85);
    padding: calc(var(--branch) * 0.14);
    border-radius: 50%;
    background: var(--white);
    color: var(--violet);
    transform-origin: 50% calc(100% + var(--bird) * 0.5);
    transition: scale var(--flip-time) var(--bounce);
  }
  .sign::after {
    content: '';
    position: absolute;
    top: 100%;
    left: calc(50% - 1.5px);
    height: calc(var(--bird) * 0.5);
    border-left: 3px solid var(--white);
  }
  [data-hidden] .sign {
    display: block;
  }
  [data-sounding] .sign {
    background: var(--violet);
    color: var(--white);
    scale: 1.15;
  }

  /* The way is drawn where the bird's body flies, above its feet. */
  .scene > :is(.beam, .dot) {
    bottom: calc(var(--y) * 100cqh + var(--bird) * 0.4);
    border-radius: var(--bird);
  }
  .beam {
    width: calc(var(--x) * 100cqw + var(--branch) / 2);
    height: calc(var(--window) * 100cqh);
    background: linear-gradient(to right, transparent, var(--gold-wash) 70%);
    translate: 0 50%;
  }
  .scene > .dot {
    left: calc(var(--x) * 100cqw);
    padding: calc(var(--bird) * 0.07);
    background: var(--white);
    box-shadow: 0 0 0 2px var(--violet-light);
    translate: -50% 50%;
  }

  @media (prefers-reduced-motion: reduce) {
    .bird:not(.flying) {
      transition: none;
    }
  }
  @keyframes pop {
    from {
      scale: 0;
    }
  }
  @keyframes hop {
    30% {
      translate: 0 -22%;
    }
    55% {
      translate: 0 0;
    }
    78% {
      translate: 0 -9%;
    }
  }
`;
