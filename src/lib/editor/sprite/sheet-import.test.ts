import { expect, test } from 'vitest';
import { numberedPicture } from '../../../../tests/support/ldtk';
import { textFile } from '../../content/encoding';
import type { ProjectFile } from '../../content/files';
import { framesWithin } from './cutting';
import { planSheet } from './sheet-import';

const PICTURE = { bytes: numberedPicture(16, 8) };
const ATLAS = textFile(
  '{ "frames": [{ "frame": { "x": 0, "y": 0, "w": 8, "h": 8 } }], "meta": { "image": "a.png" } }',
);
const files = (given: Record<string, ProjectFile> = {}) => new Map(Object.entries(given));

test("a sheet takes the place only of the sprite's own file", () => {
  const project = files({ 'sprites/a.png': { bytes: numberedPicture(1, 1) } });
  const picked = files({ 'a.png': PICTURE });
  expect(planSheet(project, picked).fields).toEqual({
    picture: 'sprites/a-2.png',
    frame: { width: 8, height: 8 },
  });
  expect(planSheet(project, picked, ['sprites/a.png']).edits).toEqual([['sprites/a.png', PICTURE]]);
});

test('an atlas comes with its picture, or finds it in the project', () => {
  const atlas = files({ 'a.json': ATLAS });
  expect(() => planSheet(files(), atlas)).toThrow(
    'a.json describes a.png. Choose the two together.',
  );
  expect(planSheet(files({ 'art/a.png': PICTURE }), atlas).fields).toEqual({
    picture: 'art/a.png',
    atlas: 'sprites/a.json',
  });
});

test('a damaged picture is refused', () => {
  const picked = files({ 'a.png': { bytes: PICTURE.bytes.subarray(0, 50) } });
  expect(() => planSheet(files(), picked)).toThrow('a.png: This picture is cut short.');
});

test('the frames in view of a large sheet reach its last', () => {
  const view = { x: 990, y: 990, width: 50, height: 50 };
  expect(
    framesWithin({ frame: { width: 8, height: 8 } }, { width: 1000, height: 1000 }, view),
  ).toEqual([15498, 15499, 15623, 15624]);
});
