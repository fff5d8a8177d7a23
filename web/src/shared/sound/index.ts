import { untrack } from 'svelte';
import { onGesture } from '../input';
import { pace } from '../pace';
import { settings } from '../settings.svelte';
import { SOUNDS, type SoundName } from './sounds';
import { playNote, type Note } from './synth';

export type { SoundName };

const VOLUME = 0.6;

/** Sounds asked for closer together than this would only pile up into a bang. */
const CROWDED_MS = 40;

let audio: { context: AudioContext; output: AudioNode } | undefined;
let last = { name: '', at: -Infinity };

/** Runs at every tap, since a tablet suspends audio again whenever it is locked. */
function unlock(): void {
  try {
    if (!audio) {
      // Without this, the mute switch of an iPhone or iPad silences the game, though it lets the voice speak.
      const { audioSession } = navigator as { audioSession?: { type: string } };
      if (audioSession) audioSession.type = 'playback';
      const context = new AudioContext();
      const output = new GainNode(context, { gain: VOLUME });
      output.connect(new DynamicsCompressorNode(context)).connect(context.destination);
      audio = { context, output };
    }
    if (audio.context.state !== 'running') audio.context.resume().catch(() => {});
  } catch {
    // The games are whole without sound.
  }
}

export function startSound(): void {
  onGesture(unlock);
}

/** Plays a sound, unless muted or skipping. `count` climbs with `step`, from 0. Never throws. */
export function play(name: SoundName, step = 0): void {
  const [silent, instant] = untrack(() => [settings.muted || pace.skipping, settings.speed === 'instant']);
  if (!audio || silent || document.hidden) return;
  const at = performance.now();
  const crowded = at - last.at < CROWDED_MS;
  if (crowded && (name === last.name || instant)) return;
  // A suspended context keeps what it is given, and would play it all at once on waking.
  if (audio.context.state !== 'running' && name !== 'tap') return;
  last = { name, at };
  try {
    const sound: (step: number) => Note[] = SOUNDS[name];
    for (const note of sound(step)) playNote(audio.output, note);
  } catch {
    // The games are whole without sound.
  }
}
