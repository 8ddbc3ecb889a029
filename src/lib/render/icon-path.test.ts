import { expect, test } from 'vitest';
import { roundedPath } from './icon-path';

test('rounding errors do not add up along a path', () => {
  expect(roundedPath('M0 0l.4.4l.4.4l.4.4l.4.4')).toBe('m0 0l0 0l1 1l0 0l1 1');
});

test('a closed shape goes on from its start, and an arc keeps its flags', () => {
  expect(roundedPath('M10.2 10H20.6V5zm1.4 0A4.4 4.4 30.5 0 1 2 2')).toBe(
    'm10 10h11v-5zm2 0a4 4 30.5 0 1-10-8',
  );
});
