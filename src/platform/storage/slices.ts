// Shares the page between long jobs, a slice at a time.

interface Job {
  readonly result: Promise<unknown>;
  /** Resolves to whether the job has ended. */
  readonly runSlice: () => Promise<boolean>;
}

/** About as long as a slow device takes to open a screen. */
const GIVE_WAY_MS = 1000;
const LOOK_AGAIN_MS = 10;

const jobs = new Map<string, Job>();
const heldUntil = new WeakMap<Job, number>();

/** A screen is opening. The jobs under way wait for it, unless it asks for them too. */
export function giveWay(): void {
  for (const job of jobs.values()) heldUntil.set(job, performance.now() + GIVE_WAY_MS);
}

async function runAll(): Promise<void> {
  for (let latest; (latest = [...jobs].at(-1));) {
    const [name, job] = latest;
    if (performance.now() < (heldUntil.get(job) ?? 0))
      await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MS));
    else if (await job.runSlice()) jobs.delete(name);
  }
}

function newJob(slices: AsyncGenerator<void, unknown>): Job {
  let end: (last: Promise<unknown>) => void;
  return {
    result: new Promise((resolve) => (end = resolve)),
    async runSlice() {
      const slice = slices.next();
      const { done = false } = await slice.catch(() => ({ done: true }));
      if (done) end(slice.then(({ value }) => value));
      return done;
    },
  };
}

/**
 * The job asked for last goes first, as it is the one that the screen waits for: a child who
 * starts a game overtakes a whole class table. Asking again by name joins the job under way.
 */
export function inSlices<T>(name: string, start: () => AsyncGenerator<void, T>): Promise<T> {
  const wasIdle = jobs.size === 0;
  const job = jobs.get(name) ?? newJob(start());
  heldUntil.delete(job);
  jobs.delete(name);
  jobs.set(name, job);
  if (wasIdle) void runAll();
  return job.result as Promise<T>;
}
