import { msg } from '@lit/localize';

/** Names the screen in the browser's tab and history, the most particular name first. */
export function setTitle(...names: string[]): void {
  const title = [...names, msg('Fanfare')].join(' – ');
  if (document.title !== title) document.title = title;
}
