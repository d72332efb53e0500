// What the page and the service worker say to each other. The two may be of different versions.

/** Sent to every tab while files are fetched, and once more when that has ended. */
export type PrecacheReport =
  | { readonly step: 'started' | 'fetched'; readonly cached: number; readonly total: number }
  | { readonly step: 'failed' }
  | { readonly step: 'whole'; readonly files: readonly string[] };

/** Asks the worker in charge to fetch whatever is missing, and to report. */
export const CHECK = 'CHECK';
/** Asks a waiting version to take over. */
export const SKIP_WAITING = 'SKIP_WAITING';
