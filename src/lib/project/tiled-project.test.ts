import { expect, test } from 'vitest';
import { checked } from '../../../tests/support/projects';
import { tinyMap } from '../../../tests/support/tiny-tiled';
import { FORMAT } from '../engine';
import { tiledProject } from './tiled-project';

const typesOf = (ids) => JSON.parse(tiledProject(() => ids)).propertyTypes;
const named = (list, name) => list.find((one) => one.name === name);

test('every object class is listed with its fields, and every enum that they name', () => {
  const types = typesOf(['rat', 'bat']);
  for (const [name, { fields }] of Object.entries(FORMAT.objects)) {
    const { members } = named(types, name);
    expect(members.map((member) => member.name)).toEqual(Object.keys(fields));
    for (const { propertyType } of members.filter((member) => member.propertyType))
      expect(named(types, propertyType).type).toBe('enum');
  }
  expect(named(types, 'monsters').values).toEqual(['', 'bat', 'rat']);
});

test('a list is a set of flags, or text when Tiled has too few bits for it', () => {
  const needs = (ids) => named(named(typesOf(ids), 'goal').members, 'needs');
  expect(needs(['gem']).propertyType).toBe('several items');
  expect(needs(Array.from({ length: 32 }, (_, i) => `gem${i}`)).propertyType).toBeUndefined();
});

test('a flag is typed freely, and a switch or a count has the default that the game assumes', () => {
  const member = (type, name) => named(named(typesOf(['a']), type).members, name);
  expect(member('lever', 'flag')).toEqual({ name: 'flag', type: 'string', value: '' });
  expect(member('door', 'sealed')).toMatchObject({ type: 'bool', value: false });
  expect(member('item', 'count')).toMatchObject({ type: 'int', value: 1 });
});

test('objects with enum and class values, and with members left out or empty, make a valid level', () => {
  const object = (id, type, name, enumName, value) =>
    `<object id="${id}" class="${type}" x="${id * 16 - 8}" y="8"><properties>
     <property name="${name}" propertytype="${enumName}" value="${value}"/></properties></object>`;
  const objects = [
    object(2, 'item', 'ref', 'items', 'gem'),
    object(3, 'door', 'key', 'items', ''),
    object(4, 'goal', 'needs', 'several items', 'gem,orb'),
    object(5, 'monster', 'ref', 'monsters', 'rat')
      .replace('x="72"', 'x="40"')
      .replace(
        '</properties>',
        `<property name="override" type="class" propertytype="stats"><properties>
       <property name="hp" type="int" value="9"/></properties></property></properties>`,
      ),
  ];
  const { blocking, bundle } = checked({
    'game.yaml': 'format: 1\ntitle: T\nlevels: [{ id: a, map: a.tmx }]\n',
    'monsters/a.yaml': 'rat: {}\n',
    'items/a.yaml': 'gem: {}\norb: {}\n',
    't.tsx': '<tileset name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1"/>',
    'a.tmx': tinyMap('t.tsx', objects.join('')),
  });
  expect(blocking).toEqual([]);
  const [, item, door, goal, rat] = bundle.maps['a.tmx'].objects;
  expect([item.ref, door.key, goal.needs]).toEqual(['gem', undefined, ['gem', 'orb']]);
  expect(rat.override).toEqual({ hp: 9 });
});
