import { css } from 'lit';

export type Mood = 'ready' | 'listening' | 'wondering' | 'looking' | 'cheering';

/** The owl takes the pose of the mood that an element around it has as its class. */
export const owlMoods = css`
  .head {
    transform-origin: 50px 62px;
  }
  .near {
    transform-origin: 26px 66px;
  }
  .far {
    transform-origin: 74px 68px;
  }
  .hat {
    transform-origin: 50px 26px;
  }
  :is(.head, .wing, .hat, .pupils) {
    transition: transform var(--flip-time);
  }

  :is(.listening, .cheering) .eyes {
    opacity: 0;
  }
  .listening .shut,
  .cheering .beaming {
    opacity: 1;
  }

  .listening .head {
    transform: rotate(-9deg);
  }
  .listening .near {
    transform: rotate(125deg);
  }
  .wondering .head {
    transform: rotate(14deg);
  }
  .wondering .pupils {
    transform: translate(0, 2.5px);
  }
  .looking .pupils {
    transform: translate(3px, -3px);
  }
  .looking .far {
    transform: rotate(-32deg) scale(1.2);
  }
  .cheering .near {
    transform: rotate(85deg);
  }
  .cheering .far {
    transform: rotate(-40deg);
  }
  .cheering .hat {
    transform: translate(0, -9px) rotate(-12deg);
  }
`;
