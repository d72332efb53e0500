import { css } from 'lit';

export const homeStyles = css`
  :host {
    --gap: clamp(10px, 2.4vmin, 22px);
  }
  header,
  footer {
    display: flex;
    align-items: center;
    gap: calc(var(--gap) * 0.7);
  }
  h1 {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.25em;
    font-size: min(var(--text-title) * 0.9, 7.2vw);
  }
  h1 svg {
    flex: none;
    width: 1.3em;
  }
  .child {
    min-width: var(--target);
    padding: 0 calc(var(--target) * 0.14);
  }
  .child img {
    flex: none;
    width: calc(var(--target) * 0.72);
  }
  .child bdi {
    max-width: 10em;
    padding-inline-end: 0.5em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  @media (max-width: 480px) {
    .child bdi {
      display: none;
    }
  }
  footer {
    margin: calc(var(--gap) * -0.6) 0;
    color: var(--ink-soft);
    font-size: 0.85em;
    font-weight: 500;
  }
  footer p {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.4em;
    line-height: 1.1;
  }
  footer p svg {
    flex: none;
    width: 1.3em;
    color: var(--green);
  }
  progress {
    width: min(8em, 18vw);
    accent-color: var(--violet);
  }
  footer .toy {
    --target: 40px;
    margin: 2px 0 calc(var(--edge) + 2px);
  }
  .credits {
    min-height: 44px;
    padding: 0 0.4em;
    text-decoration: underline;
  }

  /* The first game is twice the size of the others, as is a last one that has no neighbour. */
  main {
    display: grid;
    flex: 1;
    grid-auto-rows: minmax(0, 1fr);
    grid-template: minmax(0, 1.4fr) / repeat(2, minmax(0, 1fr));
    gap: var(--gap);
    min-height: 0;
  }
  game-tile:first-child,
  game-tile:last-child:nth-child(even) {
    grid-area: auto / span 2;
  }
  @media (orientation: landscape) {
    main {
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      grid-template: repeat(2, minmax(0, 1fr)) / minmax(0, 1.4fr);
    }
    game-tile:first-child,
    game-tile:last-child:nth-child(even) {
      grid-area: span 2 / auto;
    }
  }
`;
