import { css } from 'lit';

export const startStyles = css`
  :host {
    display: contents;
  }
  header {
    display: flex;
    align-items: center;
    gap: var(--gap);
  }
  h1 {
    flex: 1;
    font-size: var(--text-large);
    line-height: 1;
    text-align: center;
  }
  .has-modes h1 {
    text-align: start;
  }
  header choice-row {
    width: calc(var(--target) * 2.5);
    height: calc(var(--target) + var(--edge));
    margin-bottom: calc(var(--edge) * -1);
  }

  main {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: calc(var(--gap) * 1.4);
    width: min(100%, 1100px);
    min-height: 0;
    margin: 0 auto;
    padding: calc(var(--gap) * 0.6) 0 var(--edge);
  }
  .has-preview {
    grid-template-rows: minmax(0, 1fr) clamp(92px, 16vh, 170px) auto;
  }
  .options {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: var(--gap);
  }
  .options choice-row {
    flex: 1;
    max-height: min(160px, 25vw);
  }
  .scene {
    flex: 6;
    min-height: 0;
  }
  .scene > *,
  .preview > * {
    width: 100%;
    height: 100%;
  }
  .go {
    place-self: center;
    width: min(100%, 12em);
  }

  /* With height to spare, the preview and Play share the bottom row. */
  @media (orientation: landscape) {
    .has-preview {
      grid-template: minmax(0, 1fr) clamp(92px, 17vh, 170px) / minmax(0, 2.4fr) minmax(0, 1fr);
    }
    .has-preview .options {
      grid-column: span 2;
    }
  }
  /* Without it, they stand beside the options. */
  @media (orientation: landscape) and (max-height: 560px) {
    main {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) 9em;
    }
    .has-preview {
      grid-template: minmax(0, 1fr) auto / minmax(300px, 1.6fr) minmax(248px, 1fr);
    }
    .has-preview .options {
      grid-area: span 2 / auto;
    }
    .preview {
      align-self: center;
      height: min(100%, 150px);
    }
  }
`;
