import { css } from 'lit';

export const lawnStyles = css`
  :host {
    position: relative;
    display: block;
    contain: strict;
  }
  /* Only the scenery is rounded. A round clip on all would be applied to every layer in every frame. */
  .backdrop {
    border-radius: var(--radius);
  }
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  button {
    position: absolute;
    top: calc(var(--y) * 1px);
    left: calc(var(--x) * 1px);
    touch-action: none;
  }
  .square {
    width: calc(var(--width) * 1px);
    height: calc(var(--height) * 1px);
    border-radius: 18%;
  }
  .square:focus-visible {
    outline-offset: -3px;
  }
  /* Marks where the thing in hand can be used. */
  .open::before {
    content: '';
    position: absolute;
    inset: 9%;
    border: 2px dashed var(--white);
    border-radius: inherit;
    background: rgb(255 255 255 / 22%);
  }
  .open:hover::before,
  .open:focus-visible::before {
    border-style: solid;
    background: rgb(255 255 255 / 50%);
  }
  .sun {
    z-index: 1;
    width: calc(var(--width) * 1px);
    aspect-ratio: 1;
    border-radius: 50%;
    translate: -50% -50%;
  }
  /* The button waits where the sun will land, so that it is never a moving target. */
  .shine {
    display: block;
    border-radius: 50%;
    animation: fall calc(var(--dance-time) * 2) ease-out;
    transition: scale var(--dance-time) var(--bounce);
  }
  /* Its key shows once it has landed. */
  .sun::before {
    animation: unseen calc(var(--dance-time) * 2) step-end;
  }
  .shine svg {
    pointer-events: none;
  }
  .plant .shine {
    animation: bloom var(--dance-time) var(--bounce);
  }
  .setting .shine {
    scale: 0.65;
  }
  .banner {
    position: absolute;
    top: 12%;
    left: 50%;
    z-index: 2;
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding: 0.3em 0.7em;
    border-radius: 2em;
    background: var(--gold);
    box-shadow: 0 var(--edge) 0 var(--gold-edge);
    font-size: var(--text-title);
    font-weight: 600;
    white-space: nowrap;
    translate: -50%;
    pointer-events: none;
    animation: bloom var(--dance-time) var(--bounce);
  }
  .banner svg {
    width: 1.6em;
  }
  @keyframes fall {
    from {
      translate: 0 calc(var(--y) * -1px - 50%);
      rotate: -90deg;
    }
  }
  @keyframes unseen {
    from {
      opacity: 0;
    }
  }
  @keyframes bloom {
    from {
      scale: 0.2;
    }
  }
`;

/** A device with a mouse most likely has a keyboard, so each button shows its key. */
export const shortcutStyles = css`
  @media (hover: hover) and (pointer: fine) {
    [aria-keyshortcuts]::before {
      content: attr(aria-keyshortcuts);
      position: absolute;
      top: 2px;
      left: 2px;
      z-index: 1;
      width: 1.4em;
      border-radius: 0.5em;
      background: var(--ink-soft);
      color: var(--white);
      font-size: max(10px, var(--text) * 0.6);
      font-weight: 600;
      line-height: 1.4;
    }
  }
`;
