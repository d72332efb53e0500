import { msg, str } from '@lit/localize';
import star from 'icon:fluent-emoji-flat/star';
import quaver from 'icon:material-symbols/music-note-rounded';
import questionMark from 'icon:material-symbols/question-mark-rounded';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { BIRDS, type Bird } from './rules/questions.ts';
import type { QuizAction } from '../../listening/rules/quiz/quiz.ts';
import { pointingHand, pointingHandStyles } from '../../listening/pointing-hand.ts';
import { followArrow } from '../../ui/arrows.ts';
import { cssVars } from '../../ui/css-vars.ts';
import '../../ui/early-tap.ts';
import { emit } from '../../ui/events.ts';
import { squash } from '../../ui/motion.ts';
import { onPress } from '../../ui/press.ts';
import { artwork, base } from '../../ui/styles.ts';
import { bird as birdPicture, cheeringPose } from './bird.ts';
import { choirStyles } from './choir-styles.ts';

/** What may be shown of an example, or of a question once it has been answered. */
export interface Reveal {
  readonly oddBird: Bird;
  readonly isHigher: boolean;
  readonly wasFound: boolean;
  readonly isPointed?: boolean;
}

const leaves = html`
  <svg class="leaves" viewBox="0 0 330 30" aria-hidden="true">
    <path
      d="M40 0C24 0 14 8 14 22c16 2 26-8 26-22c-4 14 2 24 14 26 4-12-2-22-14-26M248 0c-14 2-20 12-16 24 12-2 18-12 16-24M292 0c-4 16 4 28 20 30 4-14-4-26-20-30"
    />
  </svg>
`;

const SPARKS = [-150, -115, -65, -30, 20, 160];

/**
 * Three birds on a branch. Until it is given a `reveal` it cannot know which is the odd one.
 *
 * @fires action - An answer.
 */
@customElement('bird-choir')
export class BirdChoir extends LitElement {
  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };

  static override styles = [base, artwork, cheeringPose, pointingHandStyles, choirStyles];

  @property({ attribute: false }) singer: Bird | null = null;
  @property({ type: Boolean }) asking = false;
  @property({ attribute: false }) reveal?: Reveal;
  @property({ type: Boolean }) celebrating = false;

  private moodOf(bird: Bird): string {
    if (this.celebrating) return 'found cheering';
    const moods = [this.singer === bird && 'singing cheering', this.asking && 'asking'];
    if (this.reveal?.oddBird === bird) {
      moods.push(
        this.reveal.isHigher ? 'odd high' : 'odd low',
        this.reveal.wasFound && 'found cheering',
      );
    } else if (this.reveal) {
      moods.push('same');
    }
    return moods.filter(Boolean).join(' ');
  }

  private renderBird(bird: Bird): TemplateResult {
    const answer = (button: HTMLButtonElement): void => {
      const action: QuizAction = { type: 'answer', choice: bird };
      emit(this, 'action', action);
      squash(button.querySelector('.bird'));
    };
    const isFound = this.celebrating || (this.reveal?.oddBird === bird && this.reveal.wasFound);
    return html`
      <button
        class=${this.moodOf(bird)}
        aria-label=${msg(str`Bird ${bird + 1}`)}
        ?disabled=${!this.asking}
        ${onPress(answer)}
      >
        <span class="bubble">${this.asking ? questionMark : quaver}</span>
        <svg class="bird" viewBox="0 0 100 110" aria-hidden="true">${birdPicture}</svg>
        ${this.reveal?.oddBird === bird && this.reveal.isPointed ? pointingHand : nothing}
        ${
          isFound
            ? SPARKS.map((angle) => html`<i ${cssVars({ '--angle': `${angle}deg` })}>${star}</i>`)
            : nothing
        }
      </button>
    `;
  }

  protected override render(): TemplateResult {
    return html`<div class="branch" @keydown=${followArrow}>
      ${leaves} ${BIRDS.map((bird) => this.renderBird(bird))}
      <early-tap></early-tap>
    </div>`;
  }
}
