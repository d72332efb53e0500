// Watches, records and sabotages the real-time audio contexts that a component test opens.

const RECORDER = `registerProcessor('recorder', class extends AudioWorkletProcessor {
  process([[block = new Float32Array(128)]]) {
    this.port.postMessage(block);
    return true;
  }
});`;

export const sleep = (ms: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, ms));

/** Waits as long as it takes. The test's own timeout is the only deadline. */
export async function until(condition: () => unknown): Promise<void> {
  while (!condition()) await sleep(2);
}

/** A context that can fail in the ways that phones do. */
export class WatchedContext extends AudioContext {
  static opened: WatchedContext[] = [];
  /** Stands in for an autoplay policy: while set, no context starts. */
  static locked = false;

  readonly sources: AudioBufferSourceNode[] = [];
  /** Nodes that are connected to something. */
  readonly connected = new Set<AudioNode>();
  private held = WatchedContext.locked;
  private frozen = false;
  private output?: AudioNode;

  constructor(options?: AudioContextOptions) {
    super(options);
    WatchedContext.opened.push(this);
    if (this.held) void super.suspend();
  }

  override get state(): AudioContextState {
    if (super.state === 'closed') return 'closed';
    if (this.held) return 'suspended';
    return this.frozen ? 'running' : super.state;
  }

  override resume(): Promise<void> {
    if (WatchedContext.locked || this.frozen) return new Promise(() => undefined);
    this.held = false;
    return super.resume();
  }

  /** Stops the clock for good, while the state goes on saying 'running'. */
  freeze(): Promise<void> {
    this.frozen = true;
    return this.suspend();
  }

  override createBufferSource(): AudioBufferSourceNode {
    const source = this.watch(super.createBufferSource());
    this.sources.push(source);
    return source;
  }

  override createGain(): GainNode {
    return this.watch(super.createGain());
  }

  /** The player's limiter is its last node. */
  override createWaveShaper(): WaveShaperNode {
    return (this.output = super.createWaveShaper());
  }

  /** Waits until the clock has moved on by this much. */
  async pass(seconds: number): Promise<void> {
    const end = this.currentTime + seconds;
    await until(() => this.currentTime >= end);
  }

  /** Starts recording the player's output. Returns the function that ends it. */
  async record(): Promise<() => Promise<Float32Array>> {
    const module = new Blob([RECORDER], { type: 'text/javascript' });
    await this.audioWorklet.addModule(URL.createObjectURL(module));
    const recorder = new AudioWorkletNode(this, 'recorder');
    const blocks: Float32Array[] = [];
    recorder.port.onmessage = ({ data }: MessageEvent<Float32Array>) => blocks.push(data);
    this.output?.connect(recorder).connect(this.destination);
    const start = this.currentTime;
    return async () => {
      const seconds = this.currentTime - start;
      await until(() => blocks.length * 128 >= seconds * this.sampleRate);
      const samples = new Float32Array(blocks.length * 128);
      blocks.forEach((block, index) => samples.set(block, index * 128));
      return samples;
    };
  }

  private watch<N extends AudioNode>(node: N): N {
    return Object.assign(node, {
      connect: (target: AudioNode) => {
        this.connected.add(node);
        return Reflect.apply(AudioNode.prototype.connect, node, [target]);
      },
      disconnect: () => {
        this.connected.delete(node);
        Reflect.apply(AudioNode.prototype.disconnect, node, []);
      },
    });
  }
}

/** Makes every context opened in the enclosing suite a watched one. */
export function watchContexts(): void {
  const Native = AudioContext;
  beforeEach(() => {
    WatchedContext.opened = [];
    WatchedContext.locked = false;
    window.AudioContext = WatchedContext;
  });
  afterEach(async () => {
    window.AudioContext = Native;
    const open = WatchedContext.opened.filter(({ state }) => state !== 'closed');
    await Promise.all(open.map((context) => context.close()));
  });
}

export function latestContext(): WatchedContext {
  const context = WatchedContext.opened.at(-1);
  if (!context) throw new Error('No audio context has been opened');
  return context;
}
