export interface ReadFailure {
  readonly error: unknown;
  readonly retry: () => void;
}

/** Goes on once something has been read, unless the child has moved on meanwhile. */
export class LatestRead {
  private count = 0;

  constructor(private readonly onFailure: (failure: ReadFailure) => void) {}

  /** Takes the place of any read that is under way. */
  start<T>(reading: () => Promise<T>, then: (value: T) => void): void {
    const own = ++this.count;
    const retry = (): void => this.start(reading, then);
    reading().then(
      (value) => own === this.count && then(value),
      (error: unknown) => own === this.count && this.onFailure({ error, retry }),
    );
  }

  drop(): void {
    this.count++;
  }
}
