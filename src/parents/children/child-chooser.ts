import { msg } from '@lit/localize';
import addIcon from 'icon:material-symbols/add-rounded';
import { html, type TemplateResult } from 'lit';
import type { Family } from '../../core/family.ts';
import { freeAnimals } from '../../core/profiles.ts';
import type { Child } from '../../core/records.ts';
import { animalPicture, childName } from '../../ui/animals.ts';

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
  // A removed or joined profile may come back, so its animal is the last to be given away.
  const [animal] = [
    ...freeAnimals([...family.children, ...family.roster.profiles]),
    ...freeAnimals(family.children),
  ];
  return animal
    ? html`<button class="button" @click=${() => onAdded(family.actions.add(animal))}>
        ${addIcon} ${msg('Add a child')}
      </button>`
    : html`<p class="note">${msg('Every animal is taken, so no more children can be added.')}</p>`;
}
