let answer: Promise<boolean> | undefined;

/**
 * Asks the browser not to clear the app's data when space runs low, and gives its answer.
 * Firefox puts the question to the user, so it is asked once for each launch.
 */
export function askToKeepStorage(): Promise<boolean> {
  // The storage manager is missing on plain HTTP.
  answer ??= (async () =>
    (await navigator.storage.persisted()) || navigator.storage.persist())().catch(() => false);
  return answer;
}
