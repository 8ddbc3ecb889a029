import { expect, test } from 'vitest';
import { soundsFor } from './cues';
import { SAMPLE_RATE, synthesize } from './synth';

const SOUND = { wave: 'sine', notes: [200, 400], slide: 1, length: 1, volume: 0.5, on: [] };

const cyclesIn = (samples) =>
  samples.filter((sample, at) => sample > 0 && samples[at - 1] <= 0).length;

test('a sound has its length, its notes in order, and no more than its volume', () => {
  const samples = synthesize(SOUND);
  expect(samples).toHaveLength(SAMPLE_RATE);
  expect(cyclesIn(samples.subarray(0, SAMPLE_RATE / 2))).toBeCloseTo(100, -0.5);
  expect(cyclesIn(samples.subarray(SAMPLE_RATE / 2))).toBeCloseTo(200, -0.5);
  expect(samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0)).toBeCloseTo(0.5, 2);
});

test('events set each sound off once, and what is not seen is not heard', () => {
  const sounds = { thud: { ...SOUND, on: ['hit'] }, ouch: { ...SOUND, on: ['hurt'] }, bell: SOUND };
  const hit = (kind, seen) => ({ type: 'hit', target: { kind, seen } });
  expect(
    soundsFor({ sounds }, [
      hit('monsters', true),
      hit('monsters', true),
      { type: 'sounded', sound: 'bell' },
    ]),
  ).toEqual([sounds.thud, sounds.bell]);
  expect(soundsFor({ sounds }, [hit('monsters', false), hit('hero', true)])).toEqual([sounds.ouch]);
});
