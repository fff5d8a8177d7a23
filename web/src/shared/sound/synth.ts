/** One part of a sound. Times are in seconds from the sound's start, pitches in hertz. */
export interface Note {
  /** `noise` is a hiss filtered around the pitch. */
  wave: 'sine' | 'triangle' | 'noise';
  pitch: number;
  /** The pitch that it slides to. */
  to?: number;
  at?: number;
  length: number;
  volume: number;
  /** How long it takes to swell. Without this it is struck. */
  swell?: number;
}

const SILENT = 0.0001;
let hiss: AudioBuffer | undefined;

function noise(context: BaseAudioContext): AudioBufferSourceNode {
  if (!hiss) {
    hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = hiss.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  }
  return new AudioBufferSourceNode(context, { buffer: hiss, loop: true });
}

export function playNote(output: AudioNode, note: Note): void {
  const { context } = output;
  const start = context.currentTime + 0.01 + (note.at ?? 0);
  const end = start + note.length;

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(note.volume, start + (note.swell ?? 0.006));
  envelope.gain.exponentialRampToValueAtTime(SILENT, end);

  const pitched =
    note.wave === 'noise'
      ? new BiquadFilterNode(context, { type: 'bandpass', Q: 1.2 })
      : new OscillatorNode(context, { type: note.wave });
  pitched.frequency.setValueAtTime(note.pitch, start);
  if (note.to) pitched.frequency.exponentialRampToValueAtTime(note.to, start + note.length * 0.7);
  pitched.connect(envelope).connect(output);

  const source = pitched instanceof OscillatorNode ? pitched : noise(context);
  if (source !== pitched) source.connect(pitched);
  source.onended = () => envelope.disconnect();
  source.start(start);
  source.stop(end);
}
