import { msg } from '@lit/localize';
import addIcon from 'icon:material-symbols/add-rounded';
import { html, type TemplateResult } from 'lit';
import type { Family } from '../../core/family.ts';
import { ANIMALS, type Animal, type Child } from '../../core/records.ts';
import { animalPicture, childName } from '../../ui/animals.ts';

/** A child who cannot read knows their own by its animal, so no two share one. */
export const freeAnimals = ({ children }: Family): Animal[] =>
  ANIMALS.filter((animal) => children.every((child) => child.animal !== animal));

/** A button for each child, with the selected one pressed. */
export const childButtons = (
  children: readonly Child[],
  selected: Child | undefined,
  select: (child: Child) => void,
): TemplateResult[] =>
  children.map(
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

export function addChildButton(family: Family, onAdded: (child: Child) => void): TemplateResult {
  const [animal] = freeAnimals(family);
  return animal
    ? html`<button class="button" @click=${() => onAdded(family.actions.add(animal))}>
        ${addIcon} ${msg('Add a child')}
      </button>`
    : html`<p class="note">${msg('Every animal is taken, so no more children can be added.')}</p>`;
}
