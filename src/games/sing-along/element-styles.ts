import { css } from 'lit';

export const elementStyles = css`
  :host {
    display: block;
  }
  .board {
    display: grid;
    grid-template: 'nest' auto 'scene' minmax(0, 1fr) 'ground' auto / minmax(0, 1fr);
    height: 100%;
  }
  egg-nest {
    grid-area: nest;
  }
  sing-scene,
  .over {
    grid-area: scene;
  }
  .over {
    z-index: 1;
    place-self: start center;
    margin-top: var(--gap);
  }
  .bubble {
    display: flex;
    align-items: center;
    gap: 0.4em;
    padding: 0.3em 0.8em;
    border: 2px solid var(--white-edge);
    border-radius: var(--radius);
    background: var(--white);
    font-size: 1.15em;
    font-weight: 600;
    animation: pop var(--flip-time) var(--bounce);
  }
  .bubble svg {
    flex: none;
    width: 1.7em;
  }
  .invitation {
    gap: 0;
    border: var(--edge) solid var(--violet);
    font-size: clamp(24px, 9vmin, 48px);
  }
  .invitation i {
    display: flex;
    color: var(--violet);
    font-size: 0.5em;
    animation: sing calc(var(--dance-time) * 1.5) 6;
  }

  .ground {
    grid-area: ground;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: calc(var(--gap) * 3);
    padding: calc(var(--gap) * 2 + 6px) 0 calc(var(--edge) + 1vh);
  }
  .singer {
    --size: clamp(34px, 8vmin + 1.5vh, 76px);
    display: flex;
    flex: none;
    padding: calc(var(--size) * 0.12) calc(var(--size) * 0.3);
    border-radius: var(--size);
    background: rgb(255 255 255 / 45%);
    transition: scale var(--flip-time) var(--bounce);
  }
  .singer > * {
    width: var(--size);
    height: var(--size);
  }
  .lit {
    outline: var(--edge) solid var(--violet);
    background: var(--white);
    scale: 1.12;
  }

  /* A phone on its side needs all its height for the bird. */
  @media (orientation: landscape) and (max-height: 420px) {
    .board {
      grid-template: 'nest ground' auto 'scene ground' minmax(0, 1fr) / minmax(0, 1fr) auto;
      padding-bottom: 10px;
    }
    .ground {
      flex-direction: column;
      max-width: 30vw;
      padding: 0 var(--gap);
    }
  }
  @keyframes sing {
    from {
      translate: -40% 20%;
      scale: 0.4;
    }
  }
  @keyframes pop {
    from {
      scale: 0.6;
    }
  }
`;
