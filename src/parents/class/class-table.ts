import { msg, str } from '@lit/localize';
import sortIcon from 'icon:material-symbols/arrow-upward-rounded';
import { css, html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { SKILLS } from '../../games/skills.ts';
import { needsHelp, type SkillVerdict } from '../../learning/verdict.ts';
import { cssVars } from '../../ui/css-vars.ts';
import { SIGNS } from '../report/overview-view.ts';
import { levelName, skillIn, standingName } from '../report/verdict-words.ts';
import { animalPicture, childName } from '../../ui/animals.ts';
import { localDay } from '../../platform/clock.ts';
import { formatDay, formatNumber } from '../../platform/language/format.ts';
import { columnName, standingOf, type Column, type Order, type Row } from './rows.ts';

export const classTableStyles = css`
  .sheet {
    container-type: inline-size;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    font-size: 0.9em;
    line-height: 1.15;
  }
  tr {
    border-bottom: 1px solid var(--rule);
  }
  th,
  td {
    padding: 0 0.25em;
    font-weight: 400;
    text-align: start;
  }
  th button {
    display: flex;
    align-items: center;
    gap: 0.4em;
    width: 100%;
    min-height: 44px;
    font-weight: 600;
    text-align: start;
  }
  th img {
    flex: none;
    width: 1.9em;
  }
  small {
    display: block;
    color: var(--ink-soft);
    font-size: 0.85em;
    font-weight: 400;
  }
  thead {
    position: sticky;
    z-index: 1;
    top: 0;
    background: var(--white);
    box-shadow: 0 2px var(--rule);
    font-size: 0.85em;
  }
  thead th {
    vertical-align: bottom;
  }
  thead .name {
    width: 22%;
  }
  thead .standing {
    width: 17%;
  }
  thead .skill button {
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.2em 0;
    padding-block: 0.3em;
    text-align: center;
  }
  .skill .label {
    order: 1;
    width: 100%;
    hyphens: auto;
  }
  :is(thead, .key) svg,
  .level svg {
    flex: none;
    width: 1.2em;
  }
  thead .skill button > svg:first-child {
    width: 1.8em;
  }
  [aria-sort='descending'] .way {
    rotate: 180deg;
  }
  .level {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.15em;
    font-weight: 600;
  }
  .better {
    color: var(--green-edge);
  }
  .guessing,
  .worse,
  .help .standing {
    color: var(--wood-edge);
    font-weight: 600;
  }
  .help {
    background: var(--gold-wash);
  }
  .key {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 0.8em;
    padding: 0;
    font-size: 0.8em;
  }
  .key li {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  .key.skills {
    display: none;
  }

  /* On a phone each child takes two lines, so that nothing scrolls sideways. */
  @media screen {
    @container (max-width: 44em) {
      table,
      thead,
      tbody {
        display: block;
      }
      tr {
        display: grid;
        grid-template-columns: minmax(0, 1fr) repeat(var(--skills), min(14%, 70% / var(--skills)));
        align-items: center;
      }
      tbody tr {
        padding-bottom: 0.4em;
      }
      tr > .name {
        grid-column: 1 / 4;
        width: auto;
      }
      tr > .standing {
        grid-column: 4 / -1;
        width: auto;
      }
      .skill {
        padding: 0;
      }
      .skill .label {
        display: none;
      }
      .key.skills {
        display: flex;
      }
    }
  }
  @media print {
    table {
      font-size: 8.5pt;
      line-height: 1.05;
    }
    thead {
      position: static;
      box-shadow: none;
    }
    tr {
      break-inside: avoid;
    }
    th button {
      min-height: 5.1mm;
    }
    th img {
      width: 4.4mm;
    }
  }
`;

export interface ClassTable {
  /** In the order shown. */
  readonly rows: readonly Row[];
  readonly order: Order;
  readonly onSort: (order: Order) => void;
  readonly onOpen: (row: Row) => void;
}

/** The year is left out where it is this one. */
const shortDay = (day: string, year: string): string =>
  formatDay(day, day.startsWith(year) ? 'day' : 'full');

function skillCell({ level, standing }: SkillVerdict): TemplateResult {
  const words = [...(level > 0 ? [levelName(level)] : []), standingName(standing)].join(', ');
  return html`<td role="cell" class="skill">
    <span class="level ${standing}" role="img" aria-label=${words} title=${words}>
      ${level > 0 ? formatNumber(level) : SIGNS.has(standing) ? '' : '–'} ${SIGNS.get(standing)}
    </span>
  </td>`;
}

function bodyRow(row: Row, year: string, onOpen: ClassTable['onOpen']): TemplateResult {
  const { verdict } = row;
  const [standing, cause] = standingOf(verdict);
  return html`
    <tr role="row" class=${needsHelp(verdict) ? 'help' : ''}>
      <th role="rowheader" scope="row" class="name">
        <button @click=${() => onOpen(row)}>
          ${animalPicture(row.animal, 'lazy')}
          <span>
            <bdi translate="no">${childName(row)}</bdi>
            ${row.shared && html`<small>${msg(str`Shared ${shortDay(verdict.day, year)}`)}</small>`}
          </span>
        </button>
      </th>
      <td role="cell" class="standing">${standing} ${cause && html`<small>${cause}</small>`}</td>
      <td role="cell">${verdict.lastDay ? shortDay(verdict.lastDay, year) : msg('Never')}</td>
      ${[...SKILLS.keys()].map((game) => skillCell(skillIn(verdict, game)))}
    </tr>
  `;
}

/** The roles are spelt out, because Safari forgets them once a table is laid out as a grid. */
export function classTable({ rows, order, onSort, onOpen }: ClassTable): TemplateResult {
  const year = localDay().slice(0, 4);
  const heading = (column: Column, picture?: TemplateResult): TemplateResult => {
    const isSorted = column === order.column;
    const way = order.isReversed ? 'descending' : 'ascending';
    return html`
      <th
        role="columnheader"
        scope="col"
        class=${picture ? 'skill' : column}
        aria-sort=${isSorted ? way : nothing}
      >
        <button
          aria-label=${columnName(column)}
          @click=${() => onSort({ column, isReversed: isSorted && !order.isReversed })}
        >
          ${picture} <span class="label">${columnName(column)}</span>
          ${isSorted ? html`<span class="way">${sortIcon}</span>` : nothing}
        </button>
      </th>
    `;
  };
  return html`
    <div class="sheet stack" ${cssVars({ '--skills': SKILLS.size })}>
      <ul class="key skills note" aria-hidden="true">
        ${[...SKILLS.values()].map((skill) => html`<li>${skill.picture} ${skill.name()}</li>`)}
      </ul>
      <table role="table" aria-label=${msg('Class', { desc: 'A school class.' })}>
        <thead role="rowgroup">
          <tr role="row">
            ${heading('name')} ${heading('standing')} ${heading('practice')}
            ${[...SKILLS].map(([game, { picture }]) => heading(game, picture))}
          </tr>
        </thead>
        <tbody role="rowgroup">
          ${repeat(
            rows,
            ({ id }) => id,
            (row) => bodyRow(row, year, onOpen),
          )}
        </tbody>
      </table>
      <ul class="key note" aria-hidden="true">
        <li>${msg('Levels run from 1 to 5.')}</li>
        ${[...SIGNS].map(([standing, sign]) => html`<li>${sign} ${standingName(standing)}</li>`)}
      </ul>
    </div>
  `;
}
