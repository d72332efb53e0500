import { css } from 'lit';

export type Mood = 'ready' | 'listening' | 'wondering' | 'climbing' | 'sliding' | 'cheering';

/** The goat takes the pose of the mood that an element around it has as its class. */
export const goatMoods = css`
  .head {
    transform-origin: 62px 56px;
  }
  .near {
    transform-origin: 48px 31px;
  }
  .far {
    transform-origin: 82px 31px;
  }
  .hind {
    transform-origin: 32px 78px;
  }
  .fore {
    transform-origin: 60px 78px;
  }
  .tail {
    transform-origin: 22px 64px;
  }
  :is(.head, .ear, .hind, .fore, .pupils) {
    transition: transform var(--flip-time);
  }

  :is(.listening, .cheering) .eyes,
  :is(.sliding, .cheering) .smile {
    opacity: 0;
  }
  .listening .shut,
  .cheering .beaming,
  :is(.sliding, .cheering) .mouth {
    opacity: 1;
  }

  .listening .head {
    transform: rotate(-9deg);
  }
  :is(.listening, .sliding, .cheering) .far {
    transform: rotate(-42deg) scale(1.15);
  }
  :is(.wondering, .sliding, .cheering) .near {
    transform: rotate(38deg);
  }
  .wondering .head {
    transform: rotate(8deg);
  }
  .wondering .far {
    transform: rotate(24deg);
  }
  .climbing .pupils {
    transform: translate(1px, -2px);
  }
  .sliding .pupils {
    transform: translate(1px, 1.5px);
  }
  .cheering .tail {
    animation: wag calc(var(--dance-time) / 2) 3;
  }
  @keyframes wag {
    50% {
      rotate: 24deg;
    }
  }
`;
