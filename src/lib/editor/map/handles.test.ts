import { expect, test } from 'vitest';
import { effectiveObjects, readMap } from '../../tiled';
import { changeObjects } from '../../tiled/edit/objects';
import { handleAt, handlesOf } from './handles';
import { linkedIds, namesakes } from './links';
import { resolveIn } from './map-file';
import { placementOf, withPlacement } from './reshape';

const objectsOf = (map) => effectiveObjects(resolveIn(new Map(), 'a.tmx', map));

function opened(xml) {
  const map = readMap(
    `<map orientation="orthogonal" width="9" height="9" tilewidth="16" tileheight="16"><tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="1"/><objectgroup id="1" offsetx="16">${xml}</objectgroup></map>`,
  );
  const objects = objectsOf(map);
  const after = (stored) => objectsOf(changeObjects(map, [1], () => stored))[0];
  const handle = (x, y) => handleAt(handlesOf(map, objects[0]), { x, y }, 0.3);
  const drag = (from, [x, y], snaps = true) => after(handle(...from).drag({ x, y }, snaps));
  return { objects, after, handle, drag };
}

const BOX = '<object id="1" x="0" y="16" width="32" height="16"/>';
const TILE = '<object id="1" gid="1" x="0" y="32" width="32" height="16"/>';
const POLYGON = '<object id="1" x="0" y="16"><polygon points="0,0 32,0 32,16 0,16"/></object>';

test.each([BOX, TILE])(
  'a handle moves its own sides, and no further than the others: %s',
  (xml) => {
    const { drag } = opened(xml);
    expect(placementOf(drag([3, 2], [4.2, 3.8]))).toEqual({ x: 16, y: 16, width: 48, height: 48 });
    expect(placementOf(drag([2, 1], [7, 0.25], false))).toEqual({
      x: 16,
      y: 4,
      width: 32,
      height: 28,
    });
    expect(placementOf(drag([1, 1.5], [8, 8]))).toEqual({ x: 32, y: 16, width: 16, height: 16 });
  },
);

test('a turned box grows along its own sides', () => {
  const { drag } = opened(BOX.replace('/>', ' rotation="90"/>'));
  expect(drag([0.5, 1], [0.5, 0])).toMatchObject({ x: 16, y: 0, width: 48, height: 16 });
});

test.each([BOX, TILE, POLYGON])('typed numbers are read back: %s', (xml) => {
  const { objects, after } = opened(xml);
  const wanted = { x: 5, y: 7.5, width: 40, height: 8 };
  expect(placementOf(after(withPlacement(objects[0], wanted)))).toEqual(wanted);
});

test('a corner is moved, made from the middle of a side, and merged with its neighbor', () => {
  const { drag } = opened(POLYGON);
  const corners = (...args) =>
    drag(...args)
      .shape.points.map(({ x, y }) => `${x},${y}`)
      .join(' ');
  expect(corners([3, 2], [4, 3])).toBe('0,0 32,0 48,32 0,16');
  expect(corners([2, 1], [2, 0])).toBe('0,0 16,-16 32,0 32,16 0,16');
  expect(corners([3, 2], [3, 1])).toBe('0,0 32,0 0,16');
  expect(opened(POLYGON.replace(' 0,16', '')).handle(1, 1).without).toBeUndefined();
});

test('the middle of a small box is no handle', () => {
  expect(opened('<object id="1" width="8" height="8"/>').handle(1.25, 0.25)).toBeUndefined();
});

test('links are found within classes, and only doors or areas may share a name', () => {
  const link = (id) => `<property name="p${id}" type="object" value="${id}"/>`;
  const { objects } = opened(
    `<object id="1" name="a" type="door"><properties>${link(0)}${link(2)}<property name="c" type="class"><properties>${link(3)}</properties></property></properties></object>
     <object id="2" name="a" type="door"/><object id="3" name="b" type="door"/><object id="4" name="b" type="exit"/>`,
  );
  expect(linkedIds(objects[0].properties).toSorted()).toEqual([2, 3]);
  expect(objects.map((one) => namesakes(objects, one).length)).toEqual([0, 0, 1, 1]);
});
