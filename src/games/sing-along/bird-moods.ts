import { css } from 'lit';

export type Mood = 'ready' | 'listening' | 'singing' | 'flying' | 'wondering' | 'cheering';

/** A bird takes the pose of the mood that an element around it has as its class. */
export const birdMoods = css`
  .big {
    --feathers: #ff7d6b;
    --quills: #d9435a;
  }
  .body {
    transform-origin: 50px 86px;
  }
  .wing {
    transform-origin: 42px 60px;
  }
  .beak,
  .jaw {
    transform-origin: 71px 55px;
  }
  :is(.body, .pupils) {
    transition: transform var(--flip-time);
  }

  :is(.singing, .cheering) .eyes,
  .flying .legs {
    opacity: 0;
  }
  .singing .shut,
  .cheering .beaming,
  :is(.singing, .flying, .cheering) .throat {
    opacity: 1;
  }
  :is(.singing, .flying, .cheering) .beak {
    transform: rotate(-12deg);
  }
  :is(.singing, .flying, .cheering) .jaw {
    transform: rotate(30deg);
  }
  .singing .body {
    transform: rotate(-10deg);
  }
  .listening .body {
    transform: rotate(-7deg);
  }
  .listening .pupils {
    transform: translate(-4px, -1px);
  }
  .wondering .body {
    transform: rotate(10deg);
  }
  .wondering .pupils {
    transform: translate(-1px, -3px);
  }
  /* It flaps to take off and then glides, since each flap repaints the bird in every frame. */
  :is(.flying, .cheering) .wing {
    transform: rotate(55deg);
    animation: flap calc(var(--dance-time) / 2) 3;
  }
  @keyframes flap {
    50% {
      transform: rotate(-10deg);
    }
  }
`;
