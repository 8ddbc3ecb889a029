import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filesOf, projectWith } from '../../../../tests/support/projects';
import { blankPicture, grownSheet, stoneTileset } from '../../../../tests/support/sheets';
import { readFolder } from '../../../node/folder';
import { checkProject } from '../../content/checker';
import { textOf } from '../../content/files';
import { realSpanOf } from '../../content/maps/sheet-sizes';
import { TileArts } from '../../content/maps/tile-art';
import { withScenery } from '../../generate/dress/scenery';
import { floorsFrom, floorSource } from '../../analysis/floors/sampling';
import { unpackCells } from '../../model/scenery';
import { effectiveObjects, FLIP_VERTICAL, flagsOf } from '../../tiled';
import { idsAfterResize, isCrowded } from '../../tiled/edit/renumber';
import { fixesFor } from '../fixes';
import { Project } from '../project';
import { followPictures } from './resize';

const searched = (files) => ({ ...checkProject(files), files });

/** The project once these files have been replaced, and all has followed. */
function after(files, replaced, isFromOutside = false) {
  const project = new Project(files);
  const changes = project.edit({ label: 'Replace' }, filesOf(replaced));
  const texts = followPictures(searched(project.files()), changes, isFromOutside);
  project.edit({ label: 'Follow' }, texts);
  return { ...searched(project.files()), texts };
}

/** Which part of which picture each cell and each tile object shows. */
function looksOf({ files, catalog }) {
  return [...catalog.maps.values()].map(({ resolved, play }) => {
    const arts = new TileArts(resolved, (path) => files.get(path));
    const cells = [];
    for (const layer of resolved.map.layers)
      layer.cells?.forEach((gid, x, y) => cells.push([x, y, flagsOf(gid), arts.artOf(gid)]));
    const objects = effectiveObjects(resolved).map(
      ({ tile }) => tile && arts.artIn(tile.from, tile.id),
    );
    return { cells, objects, rows: play.level.rows };
  });
}

const PICTURE = 'tilesets/stone.png';
const embedded = (firstGid, picture) =>
  `<tileset firstgid="${firstGid}" name="in" tilewidth="16" tileheight="16" tilecount="4" columns="2"><image source="../${picture}" width="32" height="32"/></tileset>`;
const mapWith = (
  first,
) => `<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16" nextobjectid="3">
${first}${embedded(5, 'tilesets/other.png')}
<layer id="1" name="Ground" width="3" height="2"><data encoding="csv">1,2,${3 + FLIP_VERTICAL},4,5,8</data></layer>
<objectgroup id="2"><object id="1" gid="3" x="0" y="16"/><object id="2" template="rock.tx" x="16" y="16"/></objectgroup>
</map>`;
const STONE = '<tileset firstgid="1" source="../tilesets/stone.tsx"/>';
const FILES = filesOf(
  projectWith({
    ...stoneTileset(),
    'tilesets/other.png': blankPicture(32, 32),
    'maps/a.tmx': mapWith(STONE),
    'maps/b.tmx': mapWith(embedded(1, PICTURE)),
    'maps/rock.tx': `<template>${STONE}<object gid="4"/></template>`,
  }),
);
const isAnyCrowded = ({ files, catalog }) =>
  [...catalog.maps.values()].some(({ resolved }) =>
    isCrowded(resolved.tilesets, (one) => realSpanOf(one, (path) => files.get(path))),
  );

test.each([
  ['taller', 32, 64],
  ['wider', 64, 32],
  ['wider and taller', 48, 80],
])(
  'with a %s picture every map looks and blocks as before, and has room for the new tiles',
  (_, ...size) => {
    const grown = after(FILES, { [PICTURE]: blankPicture(...size) });
    expect(looksOf(grown)).toEqual(looksOf(searched(FILES)));
    expect(isAnyCrowded(grown)).toBe(false);
    expect(grown.problems).toHaveLength(searched(FILES).problems.length);
    expect(textOf(grown.files.get('tilesets/stone.tsx'))).toContain(
      `width="${size[0]}" height="${size[1]}"`,
    );
  },
);

test('a tile that is cut off is named, and still blocks the way', () => {
  const { problems, catalog } = after(FILES, { [PICTURE]: blankPicture(16, 32) });
  expect(problems.map(({ message }) => message).join()).toContain('is in no tileset');
  expect(catalog.maps.get('maps/a.tmx').play.level.rows).toEqual(['.#.', '#..']);
});

test.each([
  ['narrower', 16, 32],
  ['shorter and wider', 64, 16],
])('tiles that a %s picture cut off come back with the whole picture', (_, ...size) => {
  const cut = after(FILES, { [PICTURE]: blankPicture(...size) });
  const restored = after(cut.files, { [PICTURE]: blankPicture(32, 32) });
  expect(looksOf(restored)).toEqual(looksOf(searched(FILES)));
  expect(restored.problems).toHaveLength(searched(FILES).problems.length);
});

const grid = fc
  .tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 6 }))
  .map(([columns, rows]) => ({ columns, tileCount: columns * rows }));

test('a size on the way makes no difference to where a tile ends up', () => {
  fc.assert(
    fc.property(grid, grid, grid, (from, between, to) => {
      const ids = [...Array(from.tileCount).keys()];
      expect(ids.map(idsAfterResize(from, between)).map(idsAfterResize(between, to))).toEqual(
        ids.map(idsAfterResize(from, to)),
      );
    }),
  );
});

test('no two tiles ever get one id', () => {
  fc.assert(
    fc.property(grid, grid, (from, to) => {
      expect(new Set([...Array(50).keys()].map(idsAfterResize(from, to))).size).toBe(50);
    }),
  );
});

test('what came with the picture is left alone, as after a pull', () => {
  const picture = { [PICTURE]: blankPicture(64, 32) };
  const { texts } = after(FILES, picture);
  expect(after(FILES, { ...picture, ...Object.fromEntries(texts) }, true).texts.size).toBe(0);
});

test('a picture that changed while the editor was closed is a warning, whose fix renumbers', () => {
  const project = new Project(new Map([...FILES, ...filesOf({ [PICTURE]: blankPicture(64, 32) })]));
  for (const file of ['tilesets/stone.tsx', 'maps/b.tmx']) {
    const now = searched(project.files());
    const problem = now.problems.find(
      (one) => one.file === file && /4 tiles wide/.test(one.message),
    );
    project.edit({ label: 'Fix' }, fixesFor(now, problem)[0].edits());
  }
  const mended = searched(project.files());
  expect(looksOf(mended)).toEqual(looksOf(searched(FILES)));
  expect(mended.problems).toHaveLength(searched(FILES).problems.length);
});

test("Deep Delve's vaults and generated floors keep their art, terrain sets and animations", () => {
  const files = readFolder('content/deep-delve');
  const floorsOf = ({ bundle, content }) =>
    [1, 3, 5, 10].map((depth) => {
      const floor = floorsFrom(floorSource(bundle, content, 'crypt'), depth)(1);
      const { layers, tiles } = withScenery(floor, bundle).scenery;
      const artOf = ({ cells }) =>
        [...unpackCells(cells, floor.width * floor.height)].map((gid) => tiles[gid]);
      return JSON.stringify(layers.map(artOf));
    });
  const [before, grown] = [
    searched(files),
    after(files, { 'tilesets/dungeon.png': grownSheet(3, 1) }),
  ];
  expect(grown.problems).toEqual([]);
  expect(looksOf(grown)).toEqual(looksOf(before));
  expect(floorsOf(grown)).toEqual(floorsOf(before));
  expect(grown.texts.get('generators/crypt.yaml')).toContain(
    '{ tiles: 27, amount: 18%, on: wall } # torches',
  );
});
