import { css } from 'lit';

/** Inside an element of the class `cheering`, a bird lifts its wings and beams. */
export const cheeringPose = css`
  .left {
    transform-origin: 20px 52px;
  }
  .right {
    transform-origin: 80px 52px;
  }
  .cheering .left {
    transform: rotate(30deg);
  }
  .cheering .right {
    transform: rotate(-30deg);
  }
  .cheering .eyes {
    opacity: 0;
  }
  .cheering .smile {
    opacity: 1;
  }
`;
