// What the page and the service worker say to each other.

/** How many of the app's files are on the device. Sent while downloading, and in answer to CHECK. */
export interface PrecacheCount {
  readonly cached: number;
  readonly total: number;
}

/** Asks the worker to fetch whatever is missing, and to answer with the count. */
export const CHECK = 'CHECK';
/** Sent by workbox-window to make a waiting version take over. */
export const SKIP_WAITING = 'SKIP_WAITING';
