import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { folderWith } from '../../../tests/support/cli';
import { CAMERA_MAP } from '../../../tests/support/own-types';
import { filesOf } from '../../../tests/support/projects';
import { readFolder } from '../../node/folder';
import { checkProject } from '../content/checker';
import { isError } from '../content/problem';
import { isOnFloor } from '../generate/depth';
import { compilationOf } from './compile';
import { COMPILED_FILES } from './compiled-files';
import { schemaOfOutput } from './output-schema';

function compiled(files) {
  const { bundle, problems } = checkProject(files);
  expect(problems.filter(isError)).toEqual([]);
  return compilationOf(bundle, {});
}

const OWN = {
  'game.yaml': 'format: 1\ntitle: "A */ B"\nstats: { might: {} }\n',
  'types.yaml': `fields:
  monsters:
    habitat: { type: enum, values: [cave, swamp], default: cave }
    lore: text
  heroes: { motto: { type: text, required: true } }
kinds:
  recipes:
    makes: { type: ref, kind: items, required: true }
    needs: { type: list, of: { type: map, fields: { item: { type: ref, kind: items, required: true }, count: { type: int, default: 1 } } } }
    oven: { type: map, fields: { heat: { type: dice, required: true }, lid: bool } }
  records: { côté-2: number }
  effects: {}
objects:
  camera: { zoom: { type: number, required: true } }
`,
  'items/a.yaml': 'herb: {}\n7: {}\n',
  'recipes/a.yaml':
    'tea: { makes: herb, needs: [{ item: 7 }], oven: { heat: 3 } }\nchai: { extends: tea }',
  'monsters/a.yaml': `rat: { hp: 4, damage: 2, accuracy: 70%, drops: [herb] }
imp: { damage: 1d4, accuracy: 50 + might, behavior: [{ attack: { time: 200% } }, wander] }`,
  'maps/a.tmx': CAMERA_MAP({ zoom: 2 }).replace(
    '</objectgroup>',
    `<object id="9" type="monster" x="0" y="0"><properties><property name="ref" value="rat"/>
<property name="override" value="{ hp: { times: 3 }, damage: 5, drops: [herb], loot: { chance: 50% } }"/></properties></object></objectgroup>`,
  ),
};

const own = compiled(filesOf(OWN));
const all = [
  ['own', own],
  ...readdirSync('content').map((name) => [name, compiled(readFolder(`content/${name}`))]),
];

const faultsOf = (compilation, content = compilation.content) => {
  const accepts = new Ajv({
    strictRequired: false,
    inlineRefs: false,
    code: { optimize: false },
  }).compile(schemaOfOutput(compilation));
  return accepts(content)
    ? []
    : accepts.errors.map(
        (one) => `${one.instancePath} ${one.message} ${JSON.stringify(one.params)}`,
      );
};

test('each field has one shape, however it was written', () => {
  const { rat, imp } = own.content.monsters;
  expect([rat.damage, imp.damage]).toEqual(['2', '1d4']);
  expect([rat.accuracy, imp.accuracy]).toEqual(['70', '50 + might']);
  expect(rat.drops).toEqual([{ item: 'herb', chance: 1, count: 1 }]);
  expect([...rat.behavior, ...imp.behavior].map(Object.keys).flat()).toEqual([
    'attack',
    'chase',
    'attack',
    'wander',
  ]);
  expect(imp.behavior[0].attack).toEqual({ ...rat.behavior[0].attack, time: 2 });
  expect(own.content.maps['maps/a.tmx'].objects[0].override).toEqual({
    hp: 12,
    damage: '5',
    drops: rat.drops,
    loot: { chance: 0.5 },
  });
  expect(own.content).not.toHaveProperty('types');
});

test.each(all)('the output of %s meets its schema', (_, compilation) => {
  expect(faultsOf(compilation)).toEqual([]);
});

test('the schema refuses an id that is not there', () => {
  const content = structuredClone(own.content);
  content.recipes.tea.makes = 'hreb';
  expect(faultsOf(own, content)).toEqual([expect.stringContaining('/recipes/tea/makes')]);
});

const USES = `import type { Content, ItemId, Recipe } from './own';
declare const content: Content;
const { makes, needs, oven }: Recipe = content.recipes.chai;
export const exact: [ItemId, number, string, 'cave' | 'swamp'] = [makes, needs[0].count, oven.heat, content.monsters.rat.habitat];
export const zooms: number[] = content.maps['maps/a.tmx'].objects.flatMap((one) => (one.class === 'camera' ? one.zoom : []));
// @ts-expect-error
content.monsters.rta;
// @ts-expect-error
content.recipes.tea.makes = 'hreb';
// @ts-expect-error
content.monsters.rat.lore.length;
// @ts-expect-error
content.monsters.rat.stats.migth;
`;

test('TypeScript accepts every output by its types, and no misspelled id', () => {
  const files = Object.fromEntries([
    ['uses.ts', USES],
    ...all.flatMap(([name, one]) => [
      [`${name}.d.ts`, COMPILED_FILES.types(one)],
      [
        `${name}-data.ts`,
        `import type { Content } from './${name}';\nexport const content: Content = ${COMPILED_FILES.json(one)}`,
      ],
    ]),
  ]);
  const folder = folderWith(files);
  const options = { strict: true, lib: ['lib.es2019.d.ts'], types: [], skipDefaultLibCheck: true };
  const program = ts.createProgram(
    Object.keys(files).map((name) => join(folder, name)),
    options,
  );
  const errors = ts
    .getPreEmitDiagnostics(program)
    .map(
      ({ file, messageText }) =>
        `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    );
  expect(errors).toEqual([]);
});

test('where stages build on one another, the last compiled stage of a floor has what play has', () => {
  const compilation = compiled(
    filesOf({
      'game.yaml': 'format: 1\ntitle: A\n',
      'generators/a.yaml': `cave:
  width: 20
  stages:
    - { id: wide, minDepth: 2, maxDepth: 3, every: 4, set: { width: 40 } }
    - { id: deep, minDepth: 3, set: { width: { plus: 5 } } }
`,
    }),
  );
  const { width, stages } = compilation.content.generators.cave;
  const widthOn = (floor) => stages.findLast((one) => isOnFloor(one, floor))?.set.width ?? width;
  expect([1, 2, 3, 4, 5, 6, 7, 8, 102].map(widthOn)).toEqual([20, 40, 45, 25, 25, 45, 45, 25, 45]);
});
