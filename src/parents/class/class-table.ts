import { msg, str } from '@lit/localize';
import sortIcon from 'icon:material-symbols/arrow-upward-rounded';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { SKILLS } from '../../games/skills.ts';
import { needsHelp, type SkillVerdict } from '../../learning/verdict.ts';
import { cssVars } from '../../ui/css-vars.ts';
import { SIGNS } from '../report/overview-view.ts';
import { levelName, skillIn, standingName } from '../report/verdict-words.ts';
import { animalPicture, childName } from '../../ui/animals.ts';
import { formatParts, formatNumber } from '../../platform/language/format.ts';
import {
  daysInWords,
  doneInWords,
  exerciseName,
  shortName,
  partInWords,
} from '../practice/words.ts';
import { sharedInWords, shortDay } from '../share/kept.ts';
import {
  columnName,
  daysThisWeek,
  isStale,
  standingOf,
  type Column,
  type Order,
  type Row,
} from './rows.ts';

export interface ClassTable {
  /** In the order shown. */
  readonly rows: readonly Row[];
  readonly order: Order;
  readonly onSort: (order: Order) => void;
  readonly onOpen: (row: Row) => void;
}

function skillCell({ level, standing }: SkillVerdict): TemplateResult {
  const words = formatParts([...(level > 0 ? [levelName(level)] : []), standingName(standing)]);
  return html`<td role="cell" class="skill">
    <span class="level ${standing}" role="img" aria-label=${words} title=${words}>
      ${level > 0 ? formatNumber(level) : SIGNS.has(standing) ? '' : '–'} ${SIGNS.get(standing)}
    </span>
  </td>`;
}

/** An old report's practice is not this week's, so it is dated and not spelt out. */
function practiceCell(row: Row): TemplateResult {
  const { practice } = row;
  if (!practice) return html`<td role="cell" class="practice none"></td>`;
  const parts = practice.parts.map(
    (each) =>
      html`<small title=${exerciseName(each.part)}
        >${shortName(each.part)}: ${partInWords(each)}</small
      >`,
  );
  return html`<td role="cell" class="practice">
    <b>${doneInWords(practice)}</b>
    ${isStale(row) ? html`<small>${msg(str`Practice set on ${shortDay(practice.from)}`)}</small>` : parts}
  </td>`;
}

function bodyRow(row: Row, hasPractice: boolean, onOpen: ClassTable['onOpen']): TemplateResult {
  const { verdict, shared } = row;
  const [standing, cause] = standingOf(row);
  const days = daysThisWeek(row);
  return html`
    <tr role="row" class="${needsHelp(verdict) ? 'help' : ''} ${isStale(row) ? 'stale' : ''}">
      <th role="rowheader" scope="row" class="name">
        <button @click=${() => onOpen(row)}>
          ${animalPicture(row.animal, 'lazy')}
          <span>
            <bdi translate="no">${childName(row)}</bdi>
            ${shared && html`<small>${sharedInWords(shared)}</small>`}
          </span>
        </button>
      </th>
      <td role="cell" class="standing">${standing} ${cause && html`<small>${cause}</small>`}</td>
      <td role="cell" class="week">${days === undefined ? '–' : daysInWords(days)}</td>
      <td role="cell" class="last">
        ${verdict.lastDay ? shortDay(verdict.lastDay) : msg('Never')}
      </td>
      ${[...SKILLS.keys()].map((game) => skillCell(skillIn(verdict, game)))}
      ${hasPractice ? practiceCell(row) : nothing}
    </tr>
  `;
}

/** The roles are spelt out, because Safari forgets them once a table is laid out as a grid. */
export function classTable({ rows, order, onSort, onOpen }: ClassTable): TemplateResult {
  const hasPractice = rows.some(({ practice }) => practice);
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
          title=${picture ? columnName(column) : nothing}
          @click=${() => onSort({ column, isReversed: isSorted && !order.isReversed })}
        >
          ${picture ?? columnName(column)}
          ${isSorted ? html`<span class="way">${sortIcon}</span>` : nothing}
        </button>
      </th>
    `;
  };
  return html`
    <div class="sheet stack" ${cssVars({ '--skills': SKILLS.size })}>
      <ul class="key note" aria-hidden="true">
        ${[...SKILLS.values()].map((skill) => html`<li>${skill.picture} ${skill.name()}</li>`)}
      </ul>
      <table role="table" aria-label=${msg('Class', { desc: 'A school class.' })}>
        <thead role="rowgroup" class=${hasPractice ? 'tall' : ''}>
          <tr role="row">
            ${heading('name')} ${heading('standing')} ${heading('week')} ${heading('last')}
            ${[...SKILLS].map(([game, { picture }]) => heading(game, picture))}
            ${hasPractice ? heading('practice') : nothing}
          </tr>
        </thead>
        <tbody role="rowgroup">
          ${repeat(
            rows,
            ({ id }) => id,
            (row) => bodyRow(row, hasPractice, onOpen),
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
