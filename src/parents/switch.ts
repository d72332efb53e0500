import { css, html, type TemplateResult } from 'lit';

export const switchStyles = css`
  .switch {
    display: flex;
    align-items: center;
    justify-self: start;
    gap: 0.7em;
    min-height: var(--target);
    font-weight: 600;
    text-align: start;
  }
  .switch i {
    flex: none;
    width: 3.2em;
    padding: 0.15em;
    border: 2px solid var(--ink-soft);
    border-radius: 1em;
  }
  .switch i::before {
    content: '';
    display: block;
    width: 0;
    border: 0.7em solid var(--ink-soft);
    border-radius: 50%;
  }
  .switch[aria-checked='true'] i {
    border-color: var(--green);
    background: var(--green);
  }
  .switch[aria-checked='true'] i::before {
    margin-inline-start: auto;
    border-color: var(--white);
  }
`;

/** Needs `switchStyles`. */
export const switchButton = (
  label: string,
  isOn: boolean,
  onChange: (isOn: boolean) => void,
): TemplateResult =>
  html`<button class="switch" role="switch" aria-checked=${isOn} @click=${() => onChange(!isOn)}>
    <i></i>${label}
  </button>`;
