/** One picture from an Iconify set, as `icon:SET/NAME`. See scripts/icon-modules.ts. */
declare module 'icon:*' {
  import type { TemplateResult } from 'lit';
  const picture: TemplateResult;
  export default picture;
}
