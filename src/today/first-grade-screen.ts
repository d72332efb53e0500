import { msg } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { findingsOf, firstGrade, latestRun, type Finding } from '../games/first-grade.ts';
import { localDay } from '../platform/clock.ts';
import type { Family } from '../platform/storage/family.ts';
import type { StorageTrouble } from '../platform/storage/service.ts';
import { calm } from '../ui/calm.ts';
import { FIRST_GRADE } from '../ui/destinations.ts';
import { signal } from '../ui/events.ts';
import type { LessonSetup } from './position.ts';
import type { LessonReading } from './read-lesson.ts';
import './today-screen.ts';

/** The day's latest run-through goes on, or shows how it ended. */
export async function withLatestRun(setup: LessonSetup): Promise<LessonSetup & { run: number }> {
  const marks = Object.values(await setup.records.marks()).flatMap((own = []) => own);
  return { ...setup, run: latestRun(marks, localDay()) };
}

/** First-grade practice, on the screens of a lesson. */
@customElement('first-grade-screen')
export class FirstGradeScreen extends LitElement {
  @property({ attribute: false }) setup!: LessonSetup & { run: number };
  @property({ attribute: false }) family!: Family;
  @property({ attribute: false }) trouble?: StorageTrouble;

  @state() private runsAdded = 0;

  protected override render(): unknown {
    const run = this.setup.run + this.runsAdded;
    const ending = ({ played }: LessonReading): TemplateResult =>
      html`<first-grade-end
        .findings=${findingsOf(played)}
        @again=${() => this.runsAdded++}
      ></first-grade-end>`;
    return keyed(
      run,
      html`<today-screen
        .setup=${{ ...this.setup, source: firstGrade(run) }}
        .family=${this.family}
        .trouble=${this.trouble}
        .destination=${FIRST_GRADE}
        .ending=${ending}
      ></today-screen>`,
    );
  }
}

/**
 * What went well and what to practise, for a child and a grown-up to read together. It gives no mark.
 *
 * @fires again
 */
@customElement('first-grade-end')
export class FirstGradeEnd extends LitElement {
  static override styles = [
    calm,
    css`
      :host {
        position: relative;
        align-self: center;
        width: min(100%, 44em);
        overflow: auto;
        border-radius: var(--radius);
      }
      ul {
        padding: 0;
        list-style: none;
      }
      .well li {
        padding: 0.3em 0.8em;
        border-radius: var(--radius);
        background: var(--grass-wash);
      }
      .note {
        flex: 1 1 14em;
      }
    `,
  ];

  @property({ attribute: false }) findings: readonly Finding[] = [];

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('h2')?.focus();
  }

  private renderList(heading: string, wentWell: boolean | undefined): unknown {
    const own = this.findings.filter((each) => each.wentWell === wentWell);
    const item = ({ name, route }: Finding): TemplateResult =>
      html`<li>
        ${wentWell === false ? html`<a class="button" href="#/${route}">${name}</a>` : name}
      </li>`;
    if (own.length === 0) return nothing;
    return html`<h2 tabindex="-1">${heading}</h2>
      <ul class="row ${wentWell ? 'well' : ''}" aria-label=${heading}>
        ${own.map(item)}
      </ul>`;
  }

  protected override render(): TemplateResult {
    return html`<div class="card">
      ${this.renderList(msg('What went well'), true)}
      ${this.renderList(msg('What to practise'), false)}
      ${this.renderList(msg('Not tried'), undefined)}
      <div class="row">
        <p class="note">
          ${msg('One short try shows little, and predicts no mark. No exam board endorses Fanfare.')}
        </p>
        <button class="button main" @click=${() => signal(this, 'again')}>
          ${msg('Play again')}
        </button>
      </div>
    </div>`;
  }
}
