// Runs in the page before the app, and records all that the app sends to the speakers.
// The sound leaves through a media stream, whose queue loses nothing while the page is busy and
// which no Content Security Policy forbids. A second channel carries the audio clock itself.
(() => {
  const CLOCK_SECONDS = 4096;
  // A ramp that begins in the past is moved to the present, and then runs late for good.
  const CLOCK_LEAD_SECONDS = 0.1;
  const { connect } = AudioNode.prototype;
  const tapes = new Map();
  let tape;

  function startTape(context) {
    const clock = new ConstantSourceNode(context, { offset: 0 });
    const clockStart = context.currentTime + CLOCK_LEAD_SECONDS;
    clock.offset.setValueAtTime(clockStart, clockStart);
    clock.offset.linearRampToValueAtTime(CLOCK_SECONDS, CLOCK_SECONDS);
    clock.start();
    const merger = new ChannelMergerNode(context, { numberOfInputs: 2 });
    const outlet = new MediaStreamAudioDestinationNode(context);
    connect.call(clock, merger, 0, 1);
    connect.call(merger, outlet);

    const chunks = [];
    const beforeTheClock = [];
    const [track] = outlet.stream.getAudioTracks();
    const plane = (data, planeIndex) => {
      const samples = new Float32Array(data.numberOfFrames);
      data.copyTo(samples, { planeIndex, format: 'f32-planar' });
      return samples;
    };
    const write = (data) => {
      const [samples, time] = [plane(data, 0), plane(data, 1).at(-1)];
      data.close();
      if (time === 0) return void beforeTheClock.push(samples);
      // The clock is a 32-bit float, so it is read once and frames are counted from there.
      const byClock = Math.round(time * context.sampleRate) - samples.length + 1;
      const byCount = chunks.at(-1)?.end;
      const start = Math.abs(byClock - byCount) < 64 ? byCount : byClock;
      chunks.push({ start, end: start + samples.length, samples });
      for (const earlier of beforeTheClock.splice(0).reverse()) {
        const end = chunks[0].start;
        chunks.unshift({ start: end - earlier.length, end, samples: earlier });
      }
    };
    const processor = new window.MediaStreamTrackProcessor({ track, maxBufferSize: 6000 });
    processor.readable.pipeTo(new WritableStream({ write }));
    return { context, merger, chunks, keptAlive: [clock, outlet, processor] };
  }

  AudioNode.prototype.connect = function (destination, ...rest) {
    if (destination instanceof AudioDestinationNode && this.context instanceof AudioContext) {
      if (!tapes.has(this.context)) tapes.set(this.context, (tape = startTape(this.context)));
      connect.call(this, tapes.get(this.context).merger, 0, 0);
    }
    return connect.call(this, destination, ...rest);
  };

  const recorder = {
    /** The audio clock's time at each pointer down or key down. */
    presses: [],
    // The app closes its context when muted or hidden, and the next one's clock starts at zero.
    now: () => (tape && tape.context.state !== 'closed' ? tape.context.currentTime : 0),
    context: () => tape?.context,

    /** Resolves once that stretch of the audio clock has been played. */
    async hear(from, seconds) {
      const frame = (time) => Math.round(time * tape.context.sampleRate);
      while (!tape || !(tape.chunks.at(-1)?.end >= frame(from + seconds))) {
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
      const first = frame(from);
      const heard = new Float32Array(frame(seconds));
      for (const { start, end, samples } of tape.chunks) {
        if (end <= first || start >= first + heard.length) continue;
        const part = samples.subarray(Math.max(0, first - start), first + heard.length - start);
        heard.set(part, Math.max(0, start - first));
      }
      return { samples: heard, sampleRate: tape.context.sampleRate };
    },
  };
  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(type, () => recorder.presses.push(recorder.now()), true);
  }
  window.recorder = recorder;
})();
