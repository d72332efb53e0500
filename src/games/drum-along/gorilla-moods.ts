import { css } from 'lit';

export type Mood = 'ready' | 'drumming' | 'listening' | 'grooving' | 'wondering' | 'cheering';

/** The gorilla takes the pose of the mood that an element around it has as its class. */
export const gorillaMoods = css`
  :is(.head, .arm, .pupils) {
    transition: transform var(--flip-time);
  }
  :is(.listening, .grooving, .cheering) .eyes,
  :is(.drumming, .grooving, .cheering) .smile,
  .cheering .arm,
  .wondering [transform^='scale'] .arm {
    opacity: 0;
  }
  .listening .shut,
  :is(.grooving, .cheering) .beaming,
  :is(.drumming, .grooving, .cheering) .mouth,
  .cheering .raised,
  .wondering [transform^='scale'] .raised {
    opacity: 1;
  }
  .drumming .arm {
    transform: rotate(32deg);
  }
  .drumming .pupils {
    transform: translateY(2px);
  }
  .listening .head {
    transform: rotate(-9deg);
  }
  .grooving .head {
    transform: rotate(7deg);
  }
  .wondering .head {
    transform: rotate(-12deg);
  }
  .wondering .raised {
    transform: rotate(-32deg);
  }
  .wondering .pupils {
    transform: translate(-1px, -2px);
  }
  .cheering .raised {
    animation: wave calc(var(--dance-time) * 0.7) 3;
  }
  @keyframes wave {
    50% {
      rotate: 16deg;
    }
  }
`;
