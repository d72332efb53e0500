import { css, html, type TemplateResult } from 'lit';

export const tabStyles = css`
  [role='tablist'] {
    display: flex;
    flex: 1 1 20em;
    flex-wrap: wrap;
    max-width: 30em;
  }
  [role='tab'] {
    flex: 1 1 auto;
    min-height: var(--target);
    padding: 0 0.4em;
    border-radius: 24px;
    font-weight: 600;
    white-space: nowrap;
  }
  @media (max-width: 24em) {
    [role='tab'] {
      padding: 0 0.25em;
      font-size: 0.85em;
    }
  }
  [aria-selected='true'] {
    background: var(--ink);
    color: var(--white);
  }
`;

/** Tabs that the arrow keys move along. Their panel has the id "panel". */
export function tabList<Id extends string>(
  labels: Record<Id, string>,
  selected: Id,
  select: (id: Id) => void,
): TemplateResult {
  const ids = Object.keys(labels) as Id[];

  function moveAlong(event: KeyboardEvent): void {
    const here = ids.indexOf(selected);
    const rightwards = document.dir === 'rtl' ? -1 : 1;
    const targets: Partial<Record<string, number>> = {
      ArrowLeft: here - rightwards,
      ArrowRight: here + rightwards,
      Home: 0,
      End: -1,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const tab = [...(event.currentTarget as Element).querySelectorAll('button')].at(
      target % ids.length,
    );
    tab?.focus();
    tab?.click();
  }

  const tab = (id: Id): TemplateResult => html`
    <button
      role="tab"
      id="tab-${id}"
      aria-controls="panel"
      aria-selected=${id === selected}
      tabindex=${id === selected ? 0 : -1}
      @click=${() => select(id)}
    >
      ${labels[id]}
    </button>
  `;
  return html`<div role="tablist" @keydown=${moveAlong}>${ids.map(tab)}</div>`;
}
