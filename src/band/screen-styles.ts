import { css } from 'lit';

export const bandScreenStyles = css`
  .screen {
    --controls: calc(var(--target) * 1.3 + var(--gap) * 2 + 3vh);
    --front: calc(var(--controls) + max(var(--gap), env(safe-area-inset-bottom)));
    gap: 0;
  }
  header {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--gap);
    margin-bottom: var(--gap);
  }
  .sign {
    justify-self: center;
    max-width: 100%;
    padding: 0.25em 0.8em;
    border: calc(var(--edge) * 0.7) solid var(--gold);
    border-radius: var(--radius);
    background: var(--cream);
    font-size: calc(var(--text) * 1.1);
    font-weight: 600;
    line-height: 1.05;
    text-align: center;
    overflow-wrap: anywhere;
  }
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  band-stage {
    flex: 1;
    min-height: 0;
    margin-inline: max(0px, 9vw - 36px);
  }
  .controls {
    display: flex;
    flex: none;
    align-items: end;
    justify-content: center;
    gap: calc(var(--gap) * 2);
    height: var(--controls);
    padding-bottom: var(--edge);
  }
  .controls .toy {
    min-width: calc(var(--target) * 1.3);
    min-height: calc(var(--target) * 1.3);
  }
  .song > svg {
    width: calc(var(--target) * 0.92);
  }
  .song.own > svg {
    width: calc(var(--target) * 1.15);
  }
  .show {
    display: contents;
  }
  .tools {
    display: flex;
    gap: var(--gap);
  }
  .controls .tools .toy {
    min-width: 0;
    min-height: 0;
  }
  @media (max-width: 480px) {
    .with-tools .controls {
      gap: var(--gap);
    }
    .with-tools .go {
      padding: 0 0.4em;
    }
    .with-tools .go span {
      display: none;
    }
  }
  .controls .stop {
    --face: var(--violet);
    --side: var(--violet-edge);
  }
  toy-confetti {
    z-index: 1;
  }
  /* A low screen has the controls in its top bar, and no room for an audience. */
  @media (max-height: 480px) {
    .screen {
      --front: calc(max(var(--gap), env(safe-area-inset-bottom)) + 10px);
      padding-bottom: var(--front);
    }
    header {
      margin-inline-end: calc(var(--target) * 2.3 + var(--gap) * 2);
    }
    .with-tools header {
      margin-inline-end: calc(var(--target) * 4.3 + var(--gap) * 4);
    }
    .controls {
      position: absolute;
      inset-block-start: max(var(--gap), env(safe-area-inset-top));
      inset-inline-end: max(var(--gap), env(safe-area-inset-left), env(safe-area-inset-right));
      gap: var(--gap);
      height: auto;
    }
    .controls .toy {
      min-width: calc(var(--target) * 1.15);
      min-height: var(--target);
      padding: 0;
    }
    .controls .toy > svg {
      width: calc(var(--target) * 0.8);
    }
    .audience,
    .go span {
      display: none;
    }
  }
`;
