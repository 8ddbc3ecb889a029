import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bundleOf } from '../../../tests/support/boards';
import { BundleLink } from './bundle-link';

function linked() {
  const [near, far] = [new BundleLink(), new BundleLink()];
  const parcels = [];
  const send = (bundle) => far.open(parcels[parcels.push(structuredClone(near.pack(bundle))) - 1]);
  return { send, parcels };
}

const first = bundleOf({ one: '@>', two: '@r>' }, { monsters: { rat: { hp: 2 }, bat: {} } });
const withMonsters = (monsters) => ({ ...first, definitions: { ...first.definitions, monsters } });
const edited = withMonsters({ ...first.definitions.monsters, rat: { hp: 3 } });

test('an edit sends only itself, and all else stays the same object in the worker', () => {
  const { send, parcels } = linked();
  const [before, after] = [send(first), send(edited)];
  const at = (key, patch) => ({ entries: new Map([[key, patch]]) });
  expect(parcels[1]).toEqual(at('definitions', at('monsters', at('rat', at('hp', { value: 3 })))));
  expect([before, after].map(({ definitions }) => definitions.monsters.rat.hp)).toEqual([2, 3]);
  expect(after.definitions.monsters.bat).toBe(before.definitions.monsters.bat);
  expect(after.maps).toBe(before.maps);
  expect(send(first)).toBe(before);
  expect(send(edited)).toBe(after);
});

test('art is left behind', () => {
  const maps = { one: { ...first.maps.one, scenery: { layers: [] } } };
  const { maps: sent, assets } = linked().send({ ...first, maps, assets: { 'a.png': 'data:' } });
  expect([sent, assets]).toEqual([{ one: first.maps.one }, undefined]);
});

test('any bundles in any order arrive as they are, down to the order of their keys', () => {
  const key = fc.constantFrom('a', 'b', '__proto__', 'constructor');
  const mapOf = (value) => fc.array(fc.tuple(key, value)).map(Object.fromEntries);
  const monsters = mapOf(mapOf(fc.oneof(fc.nat(1), fc.constant([1]), mapOf(fc.nat(1)))));
  fc.assert(
    fc.property(fc.array(monsters, { minLength: 6 }), fc.array(fc.nat(5)), (tables, order) => {
      const [{ send }, bundles] = [linked(), tables.map(withMonsters)];
      for (const index of order)
        expect(JSON.stringify(send(bundles[index]))).toBe(JSON.stringify(bundles[index]));
    }),
  );
});
