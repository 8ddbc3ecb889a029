// Makes the samples of a sound from its definition.
import type { SoundDefinition } from '../../model/definitions/sounds';
import { Random } from '../../model/random';

export const SAMPLE_RATE = 44_100;

/** Each takes how far it is through a cycle, from 0 to 1. The harsh ones are turned down to match. */
const WAVES: Record<Exclude<SoundDefinition['wave'], 'noise'>, (phase: number) => number> = {
  square: (phase) => (phase < 0.5 ? 0.45 : -0.45),
  saw: (phase) => 1.1 * phase - 0.55,
  triangle: (phase) => 4 * Math.abs(phase - 0.5) - 1,
  sine: (phase) => Math.sin(2 * Math.PI * phase),
};

/** Long enough to keep a note from clicking as it starts. */
const ATTACK = SAMPLE_RATE / 250;

export function synthesize({
  wave,
  notes,
  slide,
  length,
  volume,
}: SoundDefinition): Float32Array<ArrayBuffer> {
  const each = Math.floor((length * SAMPLE_RATE) / Math.max(1, notes.length));
  const samples = new Float32Array(each * notes.length);
  const random = Random.stream('noise');
  let phase = 0;
  let hiss = 0;
  notes.forEach((pitch, note) => {
    for (let at = 0; at < each; at++) {
      const gone = at / each;
      phase += (pitch * slide ** gone) / SAMPLE_RATE;
      // Noise takes a new level with each cycle, which gives it a pitch.
      if (phase >= 1) [phase, hiss] = [phase % 1, random.between(-600, 600) / 1000];
      const level = wave === 'noise' ? hiss : WAVES[wave](phase);
      samples[note * each + at] = level * volume * Math.min(1, at / ATTACK) * (1 - gone * gone);
    }
  });
  return samples;
}

let output: AudioContext | undefined;
const buffers = new WeakMap<SoundDefinition, AudioBuffer>();

/** All sounds together are this much of full scale, so that several can overlap. */
const HEADROOM = 0.35;

export function playSound(sound: SoundDefinition): void {
  output ??= new AudioContext();
  void output.resume();
  if (!buffers.has(sound)) {
    const samples = synthesize(sound).map((sample) => sample * HEADROOM);
    if (samples.length === 0) return;
    const buffer = output.createBuffer(1, samples.length, SAMPLE_RATE);
    buffer.copyToChannel(samples, 0);
    buffers.set(sound, buffer);
  }
  const source = new AudioBufferSourceNode(output, { buffer: buffers.get(sound) });
  source.connect(output.destination);
  source.start();
}
