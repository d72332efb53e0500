import { msg } from '@lit/localize';
import nextIcon from 'icon:material-symbols/arrow-forward-rounded';
import tick from 'icon:material-symbols/check-rounded';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { bandOf, joinedInLesson } from '../band/members.ts';
import type { Stop } from '../learning/lesson.ts';
import { COURSES } from '../games/courses.ts';
import { bigHomeButton } from '../ui/buttons.ts';
import '../ui/confetti.ts';
import { cssVars, palette } from '../ui/css-vars.ts';
import { gamePicture } from '../ui/game-picture.ts';
import { base, toys } from '../ui/styles.ts';
import { nextPlayer, playerPicture, playerStyles } from '../listening/players/pictures.ts';
import { BAND, type Destination } from '../ui/destinations.ts';
import { entryOf } from './position.ts';
import type { LessonReading } from './read-lesson.ts';

/** A finished lesson: the games that were played, what they did for the band, and the way there while there is time. */
@customElement('lesson-end')
export class LessonEnd extends LitElement {
  static override styles = [
    base,
    toys,
    playerStyles,
    css`
      :host {
        container-type: size;
      }
      .end {
        display: grid;
        grid-template: 'words' auto 'games' auto 'stage' minmax(0, 1fr) 'go' auto / minmax(0, 1fr);
        place-items: center;
        gap: calc(var(--gap) * 2);
        height: 100%;
        padding-block: 2cqh var(--edge);
      }
      @container (min-aspect-ratio: 3 / 2) {
        .end {
          grid-template: 'stage words' 1fr 'stage games' auto 'stage go' 1fr / 1fr 1fr;
        }
      }
      .words {
        grid-area: words;
        padding: 0.4em 1em;
        border-radius: var(--radius);
        background: var(--cream);
        text-align: center;
      }
      h2 {
        font-size: var(--text-title);
        line-height: 1.1;
      }
      p {
        font-size: var(--text-large);
      }
      ol {
        display: flex;
        grid-area: games;
        justify-content: center;
        gap: min(var(--gap) * 1.5, 2.5cqw);
        width: 100%;
        padding: 0;
        list-style: none;
      }
      li {
        position: relative;
        flex: 0 1 calc(var(--target) * 1.25);
        min-width: 0;
      }
      .picture {
        aspect-ratio: 1;
        padding: 4px;
        overflow: clip;
        border: 3px solid var(--white);
        border-radius: 50%;
        background: var(--face);
      }
      .picture > svg {
        width: 100%;
        height: 100%;
        overflow: visible;
      }
      li > svg {
        position: absolute;
        inset: auto -8% -8% auto;
        width: 46%;
        border: 2px solid var(--white);
        border-radius: 50%;
        background: var(--green);
        color: var(--white);
      }
      .stage {
        display: flex;
        grid-area: stage;
        align-items: end;
        justify-content: center;
        width: min(100%, 34em);
        height: min(100%, 90cqw);
        overflow: clip;
        container-type: size;
        border: calc(var(--edge) * 1.6) solid var(--panel-edge, var(--gold));
        border-radius: 50% 50% var(--radius) var(--radius) / 40% 40% var(--radius) var(--radius);
        background:
          linear-gradient(transparent 84%, var(--wood) 0),
          var(
            --crest,
            radial-gradient(
              circle at 50% 58%,
              var(--violet-wash) 36%,
              var(--lilac) 0 50%,
              var(--violet-light) 0 66%,
              var(--violet) 0
            )
          );
        forced-color-adjust: none;
      }
      .stage > * {
        flex: none;
        width: min(34cqw, 42cqh);
        margin: 0 -2cqw 9cqh;
      }
      .stage > :nth-child(2) {
        z-index: 1;
        width: min(46cqw, 66cqh);
        margin-bottom: 6cqh;
      }
      .fresh .stage > * {
        animation: cheer var(--dance-time) 3 ease-out;
      }
      .fresh .stage > :nth-child(2) {
        animation: arrive calc(var(--dance-time) * 1.5) var(--bounce);
      }
      @keyframes cheer {
        40% {
          translate: 0 -12%;
        }
      }
      @keyframes arrive {
        from {
          scale: 0.2;
        }
      }
      .go {
        grid-area: go;
        padding: 0 0.5em;
      }
      .go .picture {
        width: var(--target);
        padding: 0;
        border: 0;
      }
      toy-confetti {
        position: fixed;
        inset: -20vh -5vw;
      }
    `,
  ];

  @property({ attribute: false }) lesson!: LessonReading;
  @property({ attribute: false }) stops: readonly Stop[] = [];
  /** It was finished a moment ago, and not on an earlier visit. */
  @property({ type: Boolean }) isFresh = false;

  @query('.go') private wayOn!: HTMLElement;

  protected override firstUpdated(): void {
    this.wayOn.focus();
  }

  /** Between two of the band stands whoever has just joined, or else the shadow of the next to come. */
  private onStage(): { players: unknown[]; hasJoined: boolean } {
    const { pupil, plan } = this.lesson;
    const band = bandOf(pupil.marks, COURSES);
    const joined = joinedInLesson(pupil.marks, COURSES, plan.day).at(-1);
    const newest = joined ?? (band.next ? undefined : band.players.at(-1));
    const middle = newest ? playerPicture(newest) : band.next && nextPlayer(band.next);
    const others = band.players.filter((player) => player !== newest).slice(-2);
    const [left, right = newest && band.next ? nextPlayer(band.next) : html`<i></i>`] =
      others.map(playerPicture);
    return { players: [left, middle, right], hasJoined: !!joined };
  }

  protected override render(): TemplateResult {
    const { players, hasJoined } = this.onStage();
    const picture = ({ id, colour }: Destination): TemplateResult =>
      html`<div class="picture" ${cssVars(palette(colour))}>${gamePicture(id)}</div>`;
    const games = this.stops.map(({ game }) => entryOf(game));
    const toBand = html`<a class="toy go" href="#/band" aria-describedby="words"
      >${picture(BAND)} ${BAND.title()} ${nextIcon}</a
    >`;
    return html`
      <div class="end ${this.isFresh ? 'fresh' : ''}">
        <div id="words" class="words">
          <h2>${msg('Done for today!')}</h2>
          <p>
            ${hasJoined && this.isFresh ? msg('A new player has joined your band.') : msg('See you tomorrow')}
          </p>
        </div>
        <ol dir="ltr" aria-label=${msg('Today')}>
          ${games.map((game) => html`<li>${picture(game)}${tick}<span class="unseen">${game.title()}</span></li>`)}
        </ol>
        <div class="stage">${players}</div>
        ${this.lesson.hasTime ? toBand : bigHomeButton()}
      </div>
      ${this.isFresh ? html`<toy-confetti></toy-confetti>` : nothing}
    `;
  }
}
