import { expect, test, vi } from 'vitest';
import { Cells } from '../tiled';
import { SceneryPainter } from './scene-painter';

vi.mock('./cuttings', () => ({
  Cuttings: class {
    get() {}
  },
  frameAt: (art) => art,
}));

test.each([
  ['at its own size', {}, [8, -8, 32, 32]],
  ["at the grid's size", { fillsCell: true }, [4, 4, 16, 16]],
])("a tile that is drawn %s is shifted by its tileset's offset, in scale", (_, more, box) => {
  const art = { width: 32, height: 32, offset: [8, 8], ...more };
  const area = { x: 0, y: 0, width: 1, height: 1 };
  const cells = Cells.EMPTY.edit((editor) => editor.paste(area, Uint32Array.of(1)));
  const layer = { kind: 'tiles', cells, offset: [0, 0], parallax: [1, 1], opacity: 1 };
  const scene = { area, tileWidth: 16, tileHeight: 16, layers: [layer], renderOrder: '' };
  const context = { save() {}, restore() {}, drawImage: vi.fn() };
  const camera = { x: 0, y: 0, scale: 16, width: 64, height: 64 };
  new SceneryPainter({ overhang: 3, artOf: () => art }, {}).draw(context, camera, scene);
  expect(context.drawImage.mock.calls).toEqual([[undefined, ...box]]);
});
