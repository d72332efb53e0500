// What the page and the service worker say to each other. The two may be of different versions.

/** Sent to every tab while files are fetched, and once more when that has ended. */
export type PrecacheReport =
  | { readonly step: 'started' | 'fetched'; readonly cached: number; readonly total: number }
  | { readonly step: 'failed' }
  | { readonly step: 'whole'; readonly files: readonly string[] };

/** Asks the worker in charge to fetch whatever is missing, and to report. A `language` is the one to keep. */
export const CHECK = 'CHECK';
/** Asks it to add a `language`, and to answer whether that is now on the device. */
export const SAVE_LANGUAGE = 'SAVE_LANGUAGE';
/** Workbox sends this to ask a waiting version to take over. */
export const SKIP_WAITING = 'SKIP_WAITING';
