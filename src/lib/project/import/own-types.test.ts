import { expect, test } from 'vitest';
import { folderWith } from '../../../../tests/support/cli';
import { ldtkLevel, ldtkProject } from '../../../../tests/support/ldtk';
import { sourceAt } from '../../../node/map-source';
import { isError } from '../../content/problem';
import { textFile } from '../../content/encoding';
import { gather } from './gather';
import { MapImport } from './map-import';

function imported(texts, project) {
  const { files, checked, notes } = new MapImport(
    gather({ ...sourceAt(folderWith(texts)), name: 'theirs' }),
    project,
  ).make();
  expect(checked.problems.filter(isError)).toEqual([]);
  const objects = Object.values(checked.bundle.maps).flatMap((map) => map.ownObjects ?? []);
  return { files, notes, objects, types: checked.bundle.types, content: checked.content };
}

const tiled = (moods = ['calm', 'wild']) => ({
  'game.tiled-project': JSON.stringify({
    propertyTypes: [
      { name: 'Mood', type: 'enum', storageType: 'int', values: moods },
      {
        name: 'Sides',
        type: 'enum',
        storageType: 'string',
        valuesAsFlags: true,
        values: ['n', 's'],
      },
      { name: 'WeatherKind', type: 'enum', values: ['Light rain', 'fog'] },
      {
        name: 'Offset',
        type: 'class',
        useAs: ['property'],
        members: [{ name: 'dx', type: 'int', value: 2 }],
      },
      { name: 'mob', type: 'class', useAs: ['object'], members: [] },
      {
        name: 'Camera',
        type: 'class',
        useAs: ['object'],
        members: [
          { name: 'zoom', type: 'float', value: 1.5 },
          { name: 'delay', type: 'int', value: 0 },
          { name: 'tint', type: 'color', value: '' },
          { name: 'mood', type: 'int', propertyType: 'Mood', value: 0 },
          { name: 'sides', type: 'string', propertyType: 'Sides', value: '' },
          { name: 'offset', type: 'class', propertyType: 'Offset', value: {} },
          { name: 'lives', type: 'int', value: 0 },
          { name: 'pan speed', type: 'int', value: 0 },
        ],
      },
    ],
  }),
  'a.tmx': `<map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16" nextlayerid="2" nextobjectid="3">
<objectgroup id="1"><object id="1" type="Camera" x="16" y="16"><properties>
<property name="mood" type="int" propertytype="Mood" value="${moods.length - 1}"/><property name="sides" propertytype="Sides" value="n,s"/>
<property name="tint" type="color" value="#ff102030"/><property name="lives" value="many"/><property name="extra" type="bool" value="true"/>
</properties></object><object id="2" type="mob" name="Rat" x="32" y="32"/></objectgroup></map>`,
});

test("Tiled's classes become own classes, but for those that the game has a meaning for", () => {
  const { types, objects, notes, content } = imported(tiled());
  expect(Object.keys(types.objects)).toEqual(['Camera']);
  expect(objects).toMatchObject([
    {
      class: 'Camera',
      zoom: 1.5,
      delay: 0,
      tint: '#102030',
      mood: 'wild',
      sides: ['n', 's'],
      offset: { dx: 2 },
      lives: 'many',
      extra: true,
    },
  ]);
  expect(Object.keys(content['weather-kind'])).toEqual(['light-rain', 'fog']);
  expect(notes.join()).toContain('Camera.pan speed');
});

test('importing again adds the values that an enum has gained, and not what was removed here', () => {
  const { files } = imported(tiled());
  const edited = new Map(files).set(
    'types.yaml',
    textFile(files.get('types.yaml').text.replace(/ +delay.*\n/, '')),
  );
  const { objects } = imported(tiled(['calm', 'wild', 'grim']), edited);
  expect(objects[0].mood).toBe('grim');
  expect(objects[0]).not.toHaveProperty('delay');
});

test("LDtk's lists and points keep their types, and an empty field stays empty", () => {
  const fields = [
    ['tints', 'Array<Color>', ['#102030', '#405060']],
    ['aim', 'Point', { cx: 1, cy: 2 }],
    ['power', 'Int', null],
    ['modes', 'Array<LocalEnum.Mode>', ['On']],
  ];
  const lamp = {
    __identifier: 'Lamp',
    defUid: 7,
    px: [0, 0],
    fieldInstances: fields.map(([__identifier, __type, __value]) => ({
      __identifier,
      __type,
      __value,
    })),
  };
  const layer = {
    __identifier: 'Things',
    __type: 'Entities',
    __cWid: 2,
    __cHei: 2,
    __gridSize: 16,
    layerDefUid: 8,
    entityInstances: [lamp],
  };
  const project = JSON.parse(
    ldtkProject({ levels: [{ ...ldtkLevel('Hall'), layerInstances: [layer] }] }),
  );
  const fieldDefs = fields.map(([identifier, __type]) => ({ identifier, __type, canBeNull: true }));
  project.defs = {
    layers: [{ uid: 8, identifier: 'Things', __type: 'Entities', gridSize: 16 }],
    entities: [{ uid: 7, identifier: 'Lamp', width: 16, height: 16, fieldDefs }],
    enums: [{ identifier: 'Mode', values: [{ id: 'On' }, { id: 'Off' }] }],
  };
  const { objects, types } = imported({ 'a.ldtk': JSON.stringify(project) });
  expect(objects).toMatchObject([{ tints: ['#102030', '#405060'], aim: [1, 2], modes: ['On'] }]);
  expect(objects[0]).not.toHaveProperty('power');
  expect(types.objects.Lamp.modes.of.values).toEqual(['On', 'Off']);
});
