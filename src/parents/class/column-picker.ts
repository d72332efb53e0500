import { msg } from '@lit/localize';
import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { switchButton, switchStyles } from '../switch.ts';
import type { Column, Layout, Role } from './list-columns.ts';
import { partsOf } from './pasted-rows.ts';
import type { NameList } from './name-list.ts';

export const columnPickerStyles = [
  switchStyles,
  css`
    .column {
      grid-template-columns: minmax(0, 1fr) min(9.5em, 55%);
      align-items: center;
      gap: 8px;
      margin-top: 6px;
    }
    .column bdi {
      display: block;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .column .note,
    .switch {
      font-weight: 400;
    }
  `,
];

const roleNames = (): Record<Role, string> => ({
  whole: msg('Whole name'),
  given: msg('First name'),
  family: msg('Surname'),
  none: msg('Leave out'),
});

const TURNED = { whole: 'whole', given: 'family', family: 'given', none: 'none' } as const;

/** Shows a table's columns, each with what it is taken for. Those with no names are folded away. */
export function columnPicker(
  list: NameList,
  layout: Layout,
  onChange: (layout: Layout) => void,
): TemplateResult | typeof nothing {
  const columns = list.columns.filter(({ cells }) => cells.length > 0);
  const hasSeveral = (cell: string): boolean => partsOf(cell).length > 1;
  if (columns.length < 2 && !columns[0]?.cells.some(hasSeveral)) return nothing;

  function picker(column: Column): TemplateResult {
    const place = list.columns.indexOf(column);
    const pick = ({ target }: Event): void => {
      const picked = (target as HTMLSelectElement).value as Role;
      // Calling the first name the surname turns the pair round.
      const isTurn = TURNED[picked] !== picked && TURNED[picked] === layout.roles[place];
      const roles = layout.roles.map((role, at) =>
        at === place ? picked : isTurn ? TURNED[role] : role,
      );
      onChange({ ...layout, roles });
    };
    const option = ([role, name]: [string, string]): TemplateResult =>
      html`<option value=${role} .selected=${live(role === layout.roles[place])}>${name}</option>`;
    return html`
      <label class="column">
        <span translate="no">
          <bdi>${column.heading}</bdi>
          <bdi class="note">${column.cells.slice(0, 3).join(' · ')}</bdi>
        </span>
        <select @change=${pick}>
          ${Object.entries(roleNames()).map(option)}
        </select>
      </label>
    `;
  }

  const others = columns.filter(({ hasNames }) => !hasNames);
  return html`
    <div role="group" aria-label=${msg('Columns')}>
      ${switchButton(msg('Every name is a separate child'), layout.isRun, (isRun) => onChange({ ...layout, isRun }))}
      <div ?hidden=${layout.isRun}>
        ${columns.filter(({ hasNames }) => hasNames).map(picker)}
        <details ?hidden=${others.length === 0}>
          <summary>${msg('Other columns')}</summary>
          ${others.map(picker)}
        </details>
      </div>
    </div>
  `;
}
