import { css } from 'lit';

export const keyboardStyles = css`
  :host {
    display: grid;
    place-items: center;
    container-type: size;
  }
  .case {
    --per-row: var(--keys);
    display: flex;
    flex-direction: column;
    width: min(100cqw, var(--keys) * max(var(--target) * 1.4, 20cqw) + 36cqmin);
    height: min(100cqh, 74cqw);
    padding: 6px 4px 4px;
    border-radius: min(var(--radius), 16cqh);
    background: var(--violet-light);
    box-shadow: inset 0 -4px 0 var(--violet);
  }
  .lid {
    display: flex;
    flex: 0 1 24%;
    justify-content: center;
    gap: 6%;
    min-height: 0;
    padding: 0 6% 4px;
    color: var(--gold);
  }
  .lid svg {
    height: 100%;
  }
  /* The speakers. */
  .lid::before,
  .lid::after {
    content: '';
    flex: 1;
    margin: 3cqmin 0;
    background: radial-gradient(circle, var(--violet-edge) 32%, transparent 38%) center / 5cqmin
      5cqmin space;
  }
  [role='group'] {
    display: grid;
    flex: 1;
    grid-auto-rows: minmax(40px, 1fr);
    grid-template-columns: repeat(var(--per-row), minmax(0, 1fr));
    /* The case has cheeks where the keys leave room for them. */
    width: clamp(var(--per-row) * 48px, 100% - 14cqmin, 100%);
    max-width: 100%;
    margin: 0 auto;
  }
  /* Two rows, where one would make the keys too narrow for a finger. */
  @container (max-width: 560px) {
    .many {
      --per-row: calc(var(--keys) / 2);
    }
  }
  @container (max-height: 130px) {
    .many .lid {
      display: none;
    }
  }
  button {
    position: relative;
    padding: 0 2px 6px;
    border-radius: 8px 8px 14px 14px;
    touch-action: none;
  }
  .key {
    display: flex;
    align-items: flex-end;
    justify-content: center;
    height: 100%;
    padding: 3px 3px min(12%, 10px);
    border-radius: 4px 4px 12px 12px;
    background: var(--white);
    box-shadow: 0 4px 0 var(--white-edge);
  }
  .black {
    background: var(--ink);
    box-shadow: 0 4px 0 black;
  }
  .after-black::before {
    content: '';
    position: absolute;
    top: 0;
    left: -19%;
    z-index: 1;
    width: 38%;
    height: 40%;
    border-radius: 0 0 5px 5px;
    background: var(--ink);
    pointer-events: none;
  }
  .badge {
    width: min(100%, 30cqh, 20cqw);
    border-radius: 28%;
    background: var(--colour);
    color: var(--on);
  }
  .badge svg {
    margin: 15%;
  }
  .many .badge {
    width: min(100%, 26cqh);
  }
  .many .key {
    padding-bottom: 3px;
  }
`;
