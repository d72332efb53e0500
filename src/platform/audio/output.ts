import { MonitoredContext } from './monitored-context.ts';

const CHECK_MS = 100;
// Patience is counted in checks, not in time, so that a stalled page cannot use it up.
const CHECKS_UNTIL_FROZEN = 10;
const CHECKS_UNTIL_BLOCKED = 18;
/** A gesture is the best moment to replace a context, so it acts on less evidence. */
const CHECKS_UNTIL_FROZEN_AT_GESTURE = 4;
/** A touch allows sound only when it ends, and older iOS wants `touchend` in particular. */
const GESTURES = ['pointerup', 'touchend', 'keydown'];

export interface OutputEvents {
  /** Whether anything is sounding or waiting on the clock. */
  isBusy(): boolean;
  onOpened(audio: AudioContext): void;
  /** Called on every wake that finds the context running, and when it starts to. */
  onRunning(): void;
  /** The clock stopped, or its context is about to be replaced. */
  onStopped(audio: AudioContext): void;
  /** Called each time that an attempt to start fails. */
  onGaveUp(): void;
  /** Called each time that the clock is seen to move. */
  onProgress(): void;
}

/** Keeps an audio context running: starts it, watches its clock while in use, and replaces it. */
export class AudioOutput {
  private context?: MonitoredContext;
  private wasRunning = false;
  /** Sound was asked for, and the clock has not been seen to move since. */
  private wanted = false;
  private stillChecks = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly events: OutputEvents) {
    const retry = (): void => {
      if (this.wanted) this.wake();
    };
    for (const type of GESTURES) addEventListener(type, retry, { capture: true, passive: true });
    // A reading on return from a screen lock lets the very next tap tell that the clock is frozen.
    document.addEventListener('visibilitychange', () => this.context?.readClock());
  }

  /** The context, while it says that it is running. */
  get audio(): AudioContext | undefined {
    return this.context?.running ? this.context.audio : undefined;
  }

  wake(): void {
    // The event for a change of state may still be on its way.
    if (!this.audio) this.noteStopped();
    if (this.clockIsMoving()) this.stillChecks = 0;
    if (this.needsReplacing()) this.replace();
    this.context?.resume();
    this.wasRunning = this.audio !== undefined;
    this.wanted = true;
    this.watch();
    if (this.wasRunning) this.events.onRunning();
  }

  /** Gives the device's audio back, once a fade of `afterMs` has had its time. */
  release(afterMs = 0): void {
    const { context } = this;
    clearTimeout(this.timer);
    this.context = this.timer = undefined;
    this.wasRunning = this.wanted = false;
    this.stillChecks = 0;
    context?.stopListening();
    if (afterMs > 0) setTimeout(() => context?.close(), afterMs);
    else context?.close();
  }

  private clockIsMoving(): boolean {
    return this.context !== undefined && this.context.readClock() && this.context.running;
  }

  private needsReplacing(): boolean {
    const { context } = this;
    if (!context || context.audio.state === 'closed') return true;
    if (this.stillChecks >= CHECKS_UNTIL_BLOCKED) return true;
    // While idle no checks are counted, but then a needless replacement cuts nothing short.
    const stillChecks = this.timer === undefined ? context.stillMs / CHECK_MS : this.stillChecks;
    return context.running && context.hasRun && stillChecks >= CHECKS_UNTIL_FROZEN_AT_GESTURE;
  }

  private replace(): void {
    this.noteStopped();
    this.context?.close();
    this.context = undefined;
    this.stillChecks = 0;
    try {
      const context = new MonitoredContext((clockMoved) => this.followState(clockMoved));
      this.events.onOpened(context.audio);
      this.context = context;
    } catch {
      // The next check finds no context, and reports it.
    }
  }

  private noteStopped(): void {
    if (!this.wasRunning || !this.context) return;
    this.wasRunning = false;
    this.events.onStopped(this.context.audio);
  }

  private followState(clockMoved: boolean): void {
    if (!this.audio) {
      // What was asked for did start, so this is an interruption and no failure to start.
      if (this.wasRunning && clockMoved) this.wanted = false;
      this.noteStopped();
      return;
    }
    this.wasRunning = true;
    this.stillChecks = 0;
    this.events.onRunning();
    if (this.wanted) this.watch();
  }

  private watch(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.check();
    }, CHECK_MS);
  }

  private check(): void {
    if (!this.audio) this.noteStopped();
    if (!this.context) this.events.onGaveUp();
    else if (this.clockIsMoving()) this.noteProgress();
    else if (this.wanted || this.events.isBusy()) this.noteStandstill(this.context);
  }

  private noteProgress(): void {
    this.stillChecks = 0;
    this.wanted = false;
    this.events.onProgress();
    if (this.events.isBusy()) this.watch();
  }

  private noteStandstill({ running, hasRun }: MonitoredContext): void {
    this.stillChecks++;
    if (running && hasRun && this.stillChecks >= CHECKS_UNTIL_FROZEN) {
      this.replace();
      this.wake();
    } else if (this.stillChecks >= CHECKS_UNTIL_BLOCKED) {
      this.wanted = true;
      this.events.onGaveUp();
    } else {
      this.watch();
    }
  }
}
