import { msg } from '@lit/localize';
import addIcon from 'icon:material-symbols/add-rounded';
import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Family } from '../../platform/storage/family.ts';
import { freeAnimals } from '../../core/profiles.ts';
import type { Animal, Child } from '../../core/records.ts';
import { animalName, animalPicture, childName } from '../../ui/animals.ts';
import { compareNames } from '../../platform/language/format.ts';

/** More than these would push the page below them off a phone's screen. */
const MOST_BUTTONS = 5;

export const childChooserStyles = css`
  .child-menu {
    display: flex;
    flex: 1 1 14em;
    align-items: center;
    gap: 8px;
    max-width: min(100%, 24em);
  }
  .child-menu img {
    flex: none;
    width: 2.4em;
  }
  .child-menu select {
    min-width: 0;
    font-weight: 600;
    text-overflow: ellipsis;
  }
`;

type Choosable = Pick<Child, 'id' | 'name' | 'animal'>;

function childMenu<Who extends Choosable>(
  children: readonly Who[],
  selected: Who | undefined,
  select: (child: Who) => void,
): TemplateResult {
  const pick = ({ target }: Event): void => {
    const child = children.find(({ id }) => id === (target as HTMLSelectElement).value);
    if (child) select(child);
  };
  const option = (child: Who): TemplateResult => {
    const hasNamesake = children.some((other) => other !== child && other.name === child.name);
    return html`<option value=${child.id} .selected=${live(child.id === selected?.id)}>
      ${childName(child)} ${child.name && hasNamesake ? `(${animalName(child.animal)})` : ''}
    </option>`;
  };
  return html`
    <div class="child-menu">
      ${selected && animalPicture(selected.animal)}
      <select aria-label=${msg('Child')} @change=${pick}>
        ${selected ? nothing : html`<option value="" selected></option>`}
        ${[...children].sort((a, b) => compareNames(childName(a), childName(b))).map(option)}
      </select>
    </div>
  `;
}

/** A button for each child of a family, or a menu for a class. Needs `childChooserStyles`. */
export function childChooser<Who extends Choosable>(
  children: readonly Who[],
  selected: Who | undefined,
  select: (child: Who) => void,
): TemplateResult | TemplateResult[] {
  if (children.length > MOST_BUTTONS) return childMenu(children, selected, select);
  return children.map(
    (child) => html`
      <button
        class="button"
        aria-pressed=${child.id === selected?.id}
        @click=${() => select(child)}
      >
        ${animalPicture(child.animal)} <bdi>${childName(child)}</bdi>
      </button>
    `,
  );
}

/** A removed or joined profile may come back, so its animal is the last to be given away. */
export const animalsToGive = ({ children, roster }: Family): Animal[] => [
  ...new Set([...freeAnimals([...children, ...roster.profiles]), ...freeAnimals(children)]),
];

export function addChildButton(family: Family, onAdded: (child: Child) => void): TemplateResult {
  const [animal] = animalsToGive(family);
  return animal
    ? html`<button class="button" @click=${() => onAdded(family.actions.add(animal))}>
        ${addIcon} ${msg('Add a child')}
      </button>`
    : html`<p class="note">${msg('Every animal is taken, so no more children can be added.')}</p>`;
}
