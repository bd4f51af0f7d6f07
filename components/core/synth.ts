/** One voice of a sound. Times are in seconds. */
export interface Tone {
  /** `noise` is filtered around `hz`: a crowd, a net, a whoosh. */
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  hz: number;
  /** The pitch that it slides to. */
  toHz?: number;
  length: number;
  delay?: number;
  /** How long it takes to swell. */
  attack?: number;
  /** From 0 to 1. */
  volume?: number;
}

const SILENCE = 0.0001;
const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

export function synthesise(context: BaseAudioContext, tone: Tone, gain = 1): void {
  const { hz, toHz = hz, length, delay = 0, attack = 0.005, volume = 0.2 } = tone;
  const start = context.currentTime + delay;
  const { source, pitched } = voice(context, tone.wave);
  const envelope = context.createGain();

  pitched.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(toHz, start + length);
  envelope.gain
    .setValueAtTime(SILENCE, start)
    .linearRampToValueAtTime(volume * gain, start + attack)
    .exponentialRampToValueAtTime(SILENCE, start + length);
  pitched.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(start + length);
}

function voice(
  context: BaseAudioContext,
  wave: Tone['wave'],
): { source: AudioScheduledSourceNode; pitched: OscillatorNode | BiquadFilterNode } {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(context, { type: wave });
    return { source: oscillator, pitched: oscillator };
  }
  const source = new AudioBufferSourceNode(context, { buffer: noiseOf(context), loop: true });
  const filter = new BiquadFilterNode(context, { type: 'bandpass', Q: 0.8 });
  source.connect(filter);
  return { source, pitched: filter };
}

function noiseOf(context: BaseAudioContext): AudioBuffer {
  const known = noises.get(context);
  if (known) return known;
  const { sampleRate } = context;
  const noise = context.createBuffer(1, sampleRate, sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: sampleRate }, () => Math.random() * 2 - 1),
    0,
  );
  noises.set(context, noise);
  return noise;
}
