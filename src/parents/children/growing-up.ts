import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { KEYS, LOOKS, type Child } from '../../core/records.ts';
import type { Family } from '../../platform/storage/family.ts';
import { switchButton } from '../switch.ts';
import { keysInWords, lookInWords } from './child-words.ts';

function menu<Value extends string>(
  label: string,
  values: readonly Value[],
  inWords: (value: Value) => string,
  chosen: Value | null,
  choose: (value: Value | null) => void,
): TemplateResult {
  const onChange = ({ target }: Event): void =>
    choose(values.find((value) => value === (target as HTMLSelectElement).value) ?? null);
  return html`
    <label>
      ${label}
      <select @change=${onChange}>
        <option value="" .selected=${chosen === null}>${msg('Automatic')}</option>
        ${values.map((value) => html`<option value=${value} .selected=${value === chosen}>${inWords(value)}</option>`)}
      </select>
    </label>
  `;
}

/** Needs `calm` and `switchStyles`. */
export const growingUp = (
  { id, isExperienced, keys, look }: Child,
  { actions }: Family,
): TemplateResult => html`
  <section class="card">
    <h2>${msg('Growing up')}</h2>
    ${switchButton(msg('Plays an instrument or reads books'), isExperienced, (isOn) =>
      actions.change(id, { isExperienced: isOn }),
    )}
    <p class="note">${msg('Skips the first lessons, and opens the classics.')}</p>
    <div class="columns">
      ${menu(msg('Instrument'), KEYS, keysInWords, keys, (value) => actions.change(id, { keys: value }))}
      ${menu(msg('Appearance'), LOOKS, lookInWords, look, (value) => actions.change(id, { look: value }))}
    </div>
    <p class="note">
      ${msg('Note names and the calm appearance come by themselves at about eight.')}
    </p>
  </section>
`;
