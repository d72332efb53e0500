// Shares the page between long jobs, a slice at a time.

/** About as long as a slow device takes to open a screen. */
const GIVE_WAY_MS = 1000;
const LOOK_AGAIN_MS = 10;

const jobs = new Map<string, { result: Promise<unknown>; heldUntil: number }>();

/** A screen is opening. The jobs under way wait for it, unless it asks for them too. */
export function giveWay(): void {
  for (const job of jobs.values()) job.heldUntil = performance.now() + GIVE_WAY_MS;
}

async function turnOf(name: string): Promise<void> {
  while ([...jobs.keys()].at(-1) !== name || performance.now() < (jobs.get(name)?.heldUntil ?? 0))
    await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MS));
}

/**
 * `run` awaits its turn before each slice. The job asked for last goes first, as the screen is waiting
 * for it: a child who starts a game overtakes a class table. Asking again joins the job under way.
 */
export function inSlices<T>(
  name: string,
  run: (turn: () => Promise<void>) => Promise<T>,
): Promise<T> {
  const result = jobs.get(name)?.result ?? run(() => turnOf(name)).finally(() => jobs.delete(name));
  jobs.delete(name);
  jobs.set(name, { result, heldUntil: 0 });
  return result as Promise<T>;
}
