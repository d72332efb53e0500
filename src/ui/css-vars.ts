import { noChange, type ElementPart } from 'lit';
import { Directive, directive } from 'lit/directive.js';

type Values = Readonly<Partial<Record<`--${string}` | 'translate', string | number>>>;

class CssVars extends Directive {
  private written: Readonly<Record<string, unknown>> = {};

  render(_values: Values): typeof noChange {
    return noChange;
  }

  override update({ element }: ElementPart, [values]: [Values]): typeof noChange {
    const { style } = element as HTMLElement | SVGElement;
    for (const [name, value] of Object.entries(values))
      if (value !== this.written[name]) style.setProperty(name, String(value ?? ''));
    this.written = values;
    return noChange;
  }
}

/**
 * Sets custom properties on an element: `<div ${cssVars({ '--rows': 3 })}>`.
 * Lit's styleMap writes a style attribute, which the Content Security Policy forbids.
 */
export const cssVars = directive(CssVars);

/** A colour token with its edge and wash, under the names that `.toy` and the screens use. */
export const palette = (colour: string): Values => ({
  '--face': `var(--${colour})`,
  '--side': `var(--${colour}-edge)`,
  '--wash': `var(--${colour}-wash)`,
});
