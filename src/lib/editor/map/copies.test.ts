import { expect, test } from 'vitest';
import { filesOf } from '../../../../tests/support/projects';
import { blankPicture, stoneTileset } from '../../../../tests/support/sheets';
import { solidCells } from '../../content/maps/solid';
import { effectiveObjects, readMap } from '../../tiled';
import { duplicateObjects, pasteObjects } from './copies';
import { boundsOf } from './game-objects';
import { Luggage } from './luggage';
import { resolveIn } from './map-file';

const PATH = 'maps/a.tmx';

const object = (id, kind, name, properties = {}) =>
  `<object id="${id}" type="${kind}" name="${name}" x="16" y="16" width="16" height="16"><properties>${Object.entries(
    properties,
  )
    .map(
      ([key, value]) =>
        `<property name="${key}" ${typeof value === 'number' ? 'type="object"' : ''} value="${value}"/>`,
    )
    .join('')}</properties></object>`;
const layer = (id, name, ...objects) =>
  `<objectgroup id="${id}" name="${name}">${objects.join('')}</objectgroup>`;

function project(id, body, others = {}, cell = 16) {
  const map = readMap(
    `<map orientation="orthogonal" width="6" height="4" tilewidth="${cell}" tileheight="${cell}" nextlayerid="9" nextobjectid="20">${body}</map>`,
  );
  const files = filesOf(others);
  const resolved = resolveIn(files, PATH, map);
  return { id, files, resolved, levels: ['here'], objects: effectiveObjects(resolved) };
}

function paste(from, to, objects = from.objects) {
  const luggage = new Luggage(from, to);
  const map = pasteObjects({ objects, from: from.resolved }, to, { luggage, cell: { x: 4, y: 2 } });
  return {
    added: luggage.added,
    resolved: resolveIn(new Map([...to.files, ...luggage.added]), PATH, map),
  };
}

const duplicate = (from, objects = from.objects) =>
  resolveIn(from.files, PATH, duplicateObjects(objects, from));

const copiesIn = (resolved) =>
  effectiveObjects(resolved)
    .filter(({ object }) => object.id >= 20)
    .map(({ name, properties }) =>
      [name, ...[...properties.values()].map(({ value }) => value)].join(' | '),
    );

const PUZZLE = project(
  'one',
  layer(
    1,
    'Objects',
    object(1, 'lever', 'handle', {
      opens: 'gate',
      rules: '[{ on: use, do: [{ open: gate }, { open: far }] }]',
      wire: 5,
    }),
    object(2, 'exit', '', { to: 'here', at: 'handle' }),
    object(3, 'exit', '', { to: 'there', at: 'handle' }),
  ) + layer(2, 'Doors', object(4, 'door', 'gate'), object(5, 'door', 'gate')),
);

test.each([
  ['duplicated', () => duplicate(PUZZLE)],
  ['pasted', () => paste(PUZZLE, PUZZLE).resolved],
])(
  'a lever that is %s with its doors opens the copies, which have a name of their own',
  (_, copy) => {
    expect(copiesIn(copy())).toEqual([
      'handle-2 | gate-2 | [{ on: use, do: [{ open: gate-2 }, { open: far }] }] | 24',
      ' | here | handle-2',
      ' | there | handle',
      'gate-2',
      'gate-2',
    ]);
  },
);

test('a door or a lever by itself keeps its link, and names that are free stay', () => {
  const [lever, , , door] = PUZZLE.objects;
  expect(copiesIn(duplicate(PUZZLE, [door]))).toEqual(['gate']);
  expect(copiesIn(duplicate(PUZZLE, [lever]))[0]).toMatch(/^handle-2 \| gate \|/);
  expect(copiesIn(paste(PUZZLE, project('one', ''), [lever, door]).resolved)[1]).toBe('gate');
});

test.each([
  ['a collision layer', layer(1, 'Collision') + layer(2, 'Objects')],
  ['none', layer(2, 'Objects')],
  ['a locked one', '<objectgroup id="1" name="Collision" locked="1"/>'],
])(
  'a collision shape still blocks when it is pasted on a map with %s, and a note does not',
  (_, layers) => {
    const from = project(
      'one',
      layer(1, 'Collision', object(1, '', '')) + layer(2, 'Notes', object(2, '', '')),
    );
    const blocks = (one) =>
      solidCells(paste(from, project('one', layers), [one]).resolved).grid.isBlocked(4, 2);
    expect(from.objects.map(blocks)).toEqual([true, false]);
  },
);

test.each([8, 24, 32])('objects keep their cells on a map with cells of %i pixels', (cell) => {
  const from = project(
    'one',
    layer(
      1,
      'Objects',
      object(1, 'door', 'gate'),
      '<object id="2" type="area" x="32" y="0" width="16" height="32"/>',
      '<object id="3" type="path" x="0" y="0"><polyline points="0,0 32,16"/></object>',
    ),
  );
  const cellsIn = (resolved) =>
    effectiveObjects(resolved).map((one) => boundsOf(resolved.map, one));
  expect(cellsIn(paste(from, project('one', '', {}, cell)).resolved)).toEqual(
    cellsIn(from.resolved).map((box) => ({ ...box, x: box.x + 3, y: box.y + 1 })),
  );
});

const STONE = '<tileset firstgid="1" source="../tilesets/stone.tsx"/>';
const INSIDE =
  '<tileset firstgid="1" name="in" tilewidth="16" tileheight="16"><image source="../tilesets/stone.png"/></tileset>';
const ART = { ...stoneTileset(), 'maps/rock.tx': `<template>${STONE}<object gid="4"/></template>` };

test.each([
  ['a tileset', STONE + layer(1, 'O', '<object id="1" gid="4"/>')],
  ['a tileset within its map', INSIDE + layer(1, 'O', '<object id="1" gid="4"/>')],
  ['a template', layer(1, 'O', '<object id="1" template="rock.tx"/>')],
])('a tile of %s brings its files to another project, and replaces none', (_, body) => {
  const from = project('one', body, ART);
  const pictureIn = (files) => {
    const { resolved, added } = paste(from, project('two', '', files));
    expect(resolved.missing).toEqual([]);
    expect([...added.keys()].filter((path) => path in files)).toEqual([]);
    return [
      effectiveObjects(resolved)[0].tile.from.tileset.image.source.split('/').at(-1),
      added.size > 0,
    ];
  };
  expect(pictureIn({})).toEqual(['stone.png', true]);
  expect(pictureIn(ART)).toEqual(['stone.png', false]);
  expect(pictureIn({ ...ART, 'tilesets/stone.png': blankPicture(8, 8) })).toEqual([
    'stone-2.png',
    true,
  ]);
});
