import { msg } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { base, disclosureStyles } from '../../ui/styles.ts';

export interface TableData {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

const tableStyles = css`
  :host {
    display: block;
    min-width: 0;
  }
  .table {
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9em;
    overflow-wrap: normal;
  }
  th,
  td {
    padding: 0.35em 0.6em 0.35em 0;
    border-bottom: 1px solid var(--rule);
    text-align: start;
    vertical-align: top;
  }
  th {
    font-weight: 600;
  }
`;

const table = (label: string, { columns, rows }: TableData): TemplateResult => html`
  <div class="table" role="region" aria-label=${label} tabindex="0">
    <table>
      <thead>
        <tr>
          ${columns.map((column) => html`<th scope="col">${column}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (row) =>
            html`<tr>
              ${row.map((cell) => html`<td>${cell}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>
`;

/** The numbers behind a chart, worked out only when they are asked for. */
@customElement('data-table')
export class DataTable extends LitElement {
  static override styles = [base, disclosureStyles, tableStyles];

  @property() label = '';
  @property() summary?: string;
  @property({ attribute: false }) data!: () => TableData;

  @state() private isOpen = false;

  protected override render(): TemplateResult {
    return html`
      <details
        @toggle=${({ target }: Event) => (this.isOpen = (target as HTMLDetailsElement).open)}
      >
        <summary>
          ${this.summary ?? msg('Show the table')}<span class="unseen">: ${this.label}</span>
        </summary>
        ${this.isOpen ? table(this.label, this.data()) : nothing}
      </details>
    `;
  }
}
