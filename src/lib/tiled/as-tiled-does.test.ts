// Cases that were checked against Tiled's own source.
import { expect, test } from 'vitest';
import { object, objectLayer, PLAIN, resolved, tmx } from '../../../tests/support/tiled';
import { effectiveObjects, readMap, writeMap } from '.';

test("an empty name does not override a template's", () => {
  const files = { 'maps/door.tx': '<template><object name="gate"/></template>' };
  const map = resolved(tmx(objectLayer(object({ id: 1, template: 'door.tx', name: '' }))), files);
  expect(effectiveObjects(map)).toMatchObject([{ name: 'gate' }]);
});

test("in JSON, an infinite layer is as large as its chunks' bounds", () => {
  const chunk = (x, y) => `<chunk x="${x}" y="${y}" width="1" height="1">1</chunk>`;
  const layer = (chunks) =>
    `<layer width="2" height="2"><data encoding="csv">${chunks}</data></layer>`;
  const map = readMap(
    tmx(PLAIN + layer(chunk(-1, 3) + chunk(20, 17)) + layer(''), { infinite: 1 }),
  );
  expect(JSON.parse(writeMap(map, 'json')).layers).toMatchObject([
    { startx: -16, starty: 0, width: 48, height: 32 },
    { startx: 0, starty: 0, width: 0, height: 0 },
  ]);
});
