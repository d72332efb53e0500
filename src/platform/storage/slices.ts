// Shares the page between long jobs, a slice at a time.

interface Job {
  readonly result: Promise<unknown>;
  /** Resolves to whether the job has ended. */
  readonly runSlice: () => Promise<boolean>;
}

const jobs = new Map<string, Job>();

async function runAll(): Promise<void> {
  for (let latest; (latest = [...jobs].at(-1));) {
    const [name, job] = latest;
    if (await job.runSlice()) jobs.delete(name);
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
  jobs.delete(name);
  jobs.set(name, job);
  if (wasIdle) void runAll();
  return job.result as Promise<T>;
}
