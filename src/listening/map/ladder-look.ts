import tick from 'icon:material-symbols/check-rounded';
import { css, html, type TemplateResult } from 'lit';
import { winsToPass, type LadderStep } from '../../learning/ladder.ts';

/** A stretch of a ladder with scenery of its own. Five to eight steps look best. */
export interface MapPlace {
  /** The id of its first step. */
  readonly from: string;
  readonly name: string;
  /** The ground's colour token, such as 'grass'. */
  readonly colour: string;
  /** The sky's colour token, if it is not 'sky'. */
  readonly sky?: string;
  /** Small pictures that stand beside the road. */
  readonly plants: readonly TemplateResult[];
  /** Stands where the road leaves the place. */
  readonly landmark: TemplateResult;
}

/** What the map and a result are told of a ladder. */
export interface MapLook {
  readonly label: string;
  readonly steps: readonly LadderStep[];
  readonly places: readonly MapPlace[];
  name(index: number): string;
  picture(index: number): TemplateResult;
}

/** The holder sets `--stone`, a stone's width, and `--win`, that of a win's mark. */
export const stoneStyles = css`
  .stone {
    position: relative;
    display: block;
    flex: none;
    width: var(--stone);
    height: var(--stone);
    padding: calc(var(--stone) * 0.07);
    border-radius: 28%;
    background: var(--white);
    box-shadow: 0 calc(var(--stone) * 0.07) 0 var(--white-edge);
  }
  .stone > * {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .walker img {
    width: 100%;
  }
  .wins {
    display: flex;
    gap: calc(var(--win) * 0.15);
  }
  .win {
    width: var(--win);
    height: var(--win);
    border: calc(var(--win) * 0.1) solid var(--ink-soft);
    border-radius: 50%;
    background: var(--white);
    color: var(--white);
  }
  .win.done {
    border-color: var(--white);
    background: var(--green);
  }
  .win svg {
    stroke: currentColor;
    stroke-linejoin: round;
    stroke-width: 1.5;
  }
`;

export const stone = (ladder: MapLook, index: number): TemplateResult =>
  html`<span class="stone">${ladder.picture(index)}</span>`;

/** A ring for each win that the step takes, ticked for those done. */
export function winMarks(step: LadderStep | undefined, wins: number): TemplateResult {
  const mark = (_: unknown, index: number): TemplateResult =>
    index < wins
      ? html`<span class="win done ${index === wins - 1 ? 'latest' : ''}">${tick}</span>`
      : html`<span class="win"></span>`;
  return html`<span class="wins">${Array.from({ length: winsToPass(step) }, mark)}</span>`;
}
