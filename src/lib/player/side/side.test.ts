import { expect, test } from 'vitest';
import { frameOf } from '../../render/sheets';
import { StepClock } from './clock';
import { FollowCamera } from './follow-camera';
import { HeldKeys } from './input';
import { animationOf } from './puppets';

test.each([24, 30, 60, 75, 144])('ten seconds at %i frames a second are 600 steps', (rate) => {
  const clock = new StepClock();
  clock.stepsDue(0);
  const steps = Array.from({ length: 10 * rate }, (_, frame) =>
    clock.stepsDue(((frame + 1) * 1000) / rate),
  );
  expect(steps.reduce((sum, due) => sum + due)).toBe(600);
});

test('a tap between two steps counts for one, and a key stays held while any source holds it', () => {
  const keys = new HeldKeys();
  for (const source of ['KeyD', 'ArrowRight']) keys.press(source, 'right');
  keys.press('Space', 'jump');
  for (const source of ['Space', 'KeyD']) keys.release(source);
  expect([keys.take(), keys.take()]).toEqual([6, 2]);
});

test('frames play in order, and an animation lasts only while its action does', () => {
  const animations = {
    idle: { frames: [0], fps: 1, loop: true },
    walk: { frames: [1, 2, 3], fps: 10, loop: true },
    swing: { frames: [4, 5], fps: 10, loop: false },
  };
  const framesOf = (animation) =>
    [0, 100, 200, 300].map((time) => frameOf({ animations }, { animation, time }));
  expect(['walk', 'swing', 'jump'].map(framesOf)).toEqual([
    [1, 2, 3, 1],
    [4, 5, 5, 5],
    [0, 0, 0, 0],
  ]);
  const bodies = [
    { vx: 0, air: 0 },
    { vx: -9, air: 0 },
    { air: 3, vy: -9 },
    { air: 3, vy: 9 },
  ];
  expect(bodies.map((body) => animationOf(body, false, false))).toEqual([
    'idle',
    'walk',
    'jump',
    'fall',
  ]);
});

test('the camera eases after the hero, and stays within the map', () => {
  const [camera, canvas, map] = [
    new FollowCamera(),
    { width: 1100, height: 1100 },
    { width: 100, height: 20 },
  ];
  expect(camera.follow(canvas, map, { x: 1, y: 19 }, 0)).toMatchObject({ x: 0, y: 9 });
  camera.cut();
  const lefts = [50, 52, 52, 52].map(
    (x, frame) => camera.follow(canvas, map, { x, y: 19 }, frame * 100).x,
  );
  expect(lefts).toEqual(lefts.toSorted());
  expect(new Set(lefts).size).toBe(4);
  expect(lefts[3]).toBeLessThan(46.5);
});
