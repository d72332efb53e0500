import { msg, str } from '@lit/localize';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Family } from '../platform/storage/family.ts';
import {
  aboutLanguage,
  firstSpoken,
  LANGUAGES,
  NOTE_NAMINGS,
  type Language,
} from '../platform/language/languages.ts';
import { alert } from '../ui/alert.ts';
import { pageLanguage } from '../platform/language/format.ts';
import { scaleIn } from '../platform/language/note-names.ts';
import { calm } from '../ui/calm.ts';

/** In its own words, so that a parent can find theirs from any other. */
function nameOf(tag: Language): string {
  const name = aboutLanguage(tag).name ?? new Intl.DisplayNames(tag, { type: 'language' }).of(tag);
  return (name ?? tag).replace(/^./, (first) => first.toLocaleUpperCase(tag));
}

const picked = <Value>(values: readonly Value[], { target }: Event): Value | null =>
  values.find((value) => value === (target as HTMLSelectElement).value) ?? null;

/** The device's language and note names. The app applies them. */
@customElement('language-settings')
export class LanguageSettings extends LitElement {
  static override styles = calm;

  @property({ attribute: false }) family!: Family;

  @state() private hasFailed = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.hasFailed = this.wanted !== pageLanguage();
    addEventListener('language-failed', this.fail);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('language-failed', this.fail);
  }

  private get wanted(): Language {
    return firstSpoken([this.family.device.language, ...navigator.languages]);
  }

  private readonly fail = (): void => {
    this.hasFailed = true;
  };

  private setLanguage(event: Event): void {
    this.hasFailed = false;
    this.family.actions.changeDevice({ language: picked(LANGUAGES, event) });
  }

  private setNoteNames(event: Event): void {
    this.family.actions.changeDevice({ noteNames: picked(NOTE_NAMINGS, event) });
  }

  protected override render(): TemplateResult {
    const { language, noteNames } = this.family.device;
    return html`
      <section class="card">
        <h2>${msg('Language and notes')}</h2>
        <label>
          ${msg('Language')}
          <select @change=${this.setLanguage}>
            <option value="" .selected=${language === null}>${msg('Follow the device')}</option>
            ${LANGUAGES.map((each) => html`<option value=${each} lang=${each} .selected=${each === language}>${nameOf(each)}</option>`)}
          </select>
        </label>
        ${this.hasFailed && this.wanted !== pageLanguage() ? alert(msg(str`${nameOf(this.wanted)} is not on this device yet. It needs an internet connection once, and will then appear by itself.`)) : nothing}
        <label>
          ${msg('Note names')}
          <select @change=${this.setNoteNames}>
            <option value="" .selected=${noteNames === null}>${msg('Follow the language')}</option>
            ${NOTE_NAMINGS.map((each) => html`<option value=${each} .selected=${each === noteNames}>${scaleIn(each)}</option>`)}
          </select>
        </label>
        <p class="note">
          ${msg('The translations from English are machine-made, and may have mistakes.')}
        </p>
      </section>
    `;
  }
}
