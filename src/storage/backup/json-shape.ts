/** A real backup nests six deep. */
const DEEPEST = 32;

/** Looks at JSON's brackets without parsing it, and stops at once where they nest absurdly. */
export function shapeOf(text: string): 'closed' | 'open' | 'too-deep' {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') inString = !inString;
    else if (inString) index += character === '\\' ? 1 : 0;
    else if (character === '}' || character === ']') depth--;
    else if ((character === '{' || character === '[') && ++depth > DEEPEST) return 'too-deep';
  }
  return depth > 0 || inString ? 'open' : 'closed';
}
