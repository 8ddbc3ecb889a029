// Damaged files. Each must be refused in words, or be read as something that can be used.
import assert from 'node:assert/strict';
import { checkProject } from '../../src/lib/content/checker';
import { checkChoicesMade } from '../../src/lib/content/choose';
import { isError } from '../../src/lib/content/problem';
import { FORMAT, Game } from '../../src/lib/engine';
import { startGame } from '../../src/lib/engine/core/step';
import { kindsOf } from '../../src/lib/model/format';
import { evaluate } from '../../src/lib/model/formula/formula';
import { FormulaError, parseFormula, tryParseFormula } from '../../src/lib/model/formula/parser';
import { formatFormula } from '../../src/lib/model/formula/print';
import { rangeOf } from '../../src/lib/model/formula/range';
import { select, stepsFrom } from '../../src/lib/model/paths';
import { Random } from '../../src/lib/model/random';
import { rootField } from '../../src/lib/model/resolve';
import { toCsv } from '../../src/lib/project/csv/export';
import { changesOf } from '../../src/lib/project/csv/changes';
import { planImport, textsOf } from '../../src/lib/project/csv/import';
import { columnsOf } from '../../src/lib/project/table/columns';
import { CellError } from '../../src/lib/project/table/read-cell';
import { Sheet } from '../../src/lib/project/table/sheet';
import { fromZip, toZip, ZipError } from '../../src/lib/storage/zip';
import {
  leavesRoot,
  readMap,
  readTileset,
  resolvePath,
  TiledError,
  writeMap,
  writeTileset,
} from '../../src/lib/tiled';
import { filesOf, projectWith } from '../support/projects';
import { meaning } from '../support/tiled';
import { mutatedBytes, mutatedData, mutatedJson, mutatedText } from './mutate';
import { playAtRandom } from './play';
import { ODD_IDS, oneIn, several } from './random-value';
import { randomSample, unlessRefused } from './samples';

const pathIn = (random, files, pattern) =>
  random.pick([...files.keys()].filter((path) => pattern.test(path)));

/** With these texts in place of its own, a project has errors that are placed, or else it plays. */
function checkAndPlay(random, files, texts) {
  const { problems, bundle, content } = checkProject(new Map([...files, ...filesOf(texts)]));
  for (const { line, column, message } of problems) assert(line >= 1 && column >= 1 && message);
  if (problems.some(isError)) return;
  const level = content.levels.find(({ map }) => map in texts) ?? random.pick(content.levels);
  const game = new Game(bundle);
  playAtRandom(random, game, startGame(game, 1, { level: level.id }), 20);
}

const ENCODINGS = ['csv', 'base64', 'zlib', 'gzip', 'zstd'];

const fuzzTiled = (format) => (random, show) => {
  const { files } = randomSample(random);
  const path = pathIn(random, files, oneIn(random, 4) ? /\.tsx$/ : /\.tmx$/);
  const [read, write] = path.endsWith('tsx') ? [readTileset, writeTileset] : [readMap, writeMap];
  const sound = read(files.get(path).text);
  const encoding = random.pick(ENCODINGS);
  const layers = sound.layers?.map((one) => (one.kind === 'tiles' ? { ...one, encoding } : one));
  const written = write(layers ? { ...sound, layers, infinite: oneIn(random, 5) } : sound, format);
  const text = (format === 'xml' ? mutatedText : mutatedJson)(random, written);
  show({ [path]: text });
  const damaged = unlessRefused(TiledError, () => read(text));
  if (!damaged) return;
  assert.deepEqual(meaning(read(write(damaged, format))), meaning(damaged), 'Saving changes it.');
  read(write(damaged, format === 'xml' ? 'json' : 'xml'));
  checkAndPlay(random, files, { [path]: text });
};

export const [fuzzTmx, fuzzTiledJson] = [fuzzTiled('xml'), fuzzTiled('json')];

export function fuzzYaml(random, show) {
  const { files } = randomSample(random);
  const path = pathIn(random, files, oneIn(random, 4) ? /^game\.yaml$/ : /\.yaml$/);
  const texts = { [path]: mutatedText(random, files.get(path).text) };
  show(texts);
  checkAndPlay(random, files, texts);
}

const DICE_PIECES = [
  ...'()()++--**dD.×− ',
  '0',
  '1',
  '6',
  '2d6',
  '100d1000',
  '1.5',
  '1000000',
  '.0000001',
  'hp',
  'e9',
  ...[
    '/',
    ',',
    '<',
    '>=',
    '==',
    ' and ',
    ' or ',
    'not ',
    'max(',
    'pick(',
    'other.',
    'counter.',
    'a-b',
  ],
];

const SHAPES = [
  ...[
    '(X)*1000000',
    '(X)*0.5',
    '(X)*.0000001',
    '(X)+1',
    '(X)-1d4',
    'X-X',
    '-X*X',
    'X/(X)',
    '(X<X)',
  ],
  ...['(not X)', '(X or X)', 'abs(X)', 'mod(X,X)', 'clamp(X,1,X)', 'pick(X,2,X)'],
];

export function fuzzDice(random, show) {
  const term = (depth) =>
    depth > 0 && oneIn(random, 2)
      ? random.pick(SHAPES).replace(/X/g, () => term(depth - 1))
      : random.pick(['3', '1000000', 'd6', '100d1000', 'hp', 'other.hp', 'counter.a-b']);
  const text = oneIn(random, 2)
    ? several(random, 1, 9, () => random.pick(DICE_PIECES)).join('')
    : term(oneIn(random, 2) ? 4 : 12);
  show({ 'dice.txt': text });
  const dice = tryParseFormula(text);
  if (dice instanceof FormulaError)
    return assert(dice.offset >= 0 && dice.offset <= text.length, 'Its fault is nowhere.');
  const roll = (one) => evaluate(one, Random.stream(1, 'roll'), () => 7) + 0;
  assert(Number.isInteger(roll(dice)), `It rolls ${roll(dice)}.`);
  const { min, max } = rangeOf(dice, () => 7);
  assert(min <= roll(dice) && roll(dice) <= max, `It rolls outside ${min} to ${max}.`);
  assert.equal(roll(parseFormula(formatFormula(dice))), roll(dice), 'It is written as other dice.');
}

/** Paths to values, as `--set` and difficulties have them, and paths to files, as maps have them. */
export function fuzzPaths(random, show) {
  const checked = randomSample(random);
  const segments = [];
  let match = { field: rootField(FORMAT), value: checked.content };
  for (let next; (next = match && random.pick([...stepsFrom(match.field, match.value).keys()]));) {
    segments.push(oneIn(random, 8) ? random.pick(['*', '*', '', ...ODD_IDS]) : next);
    [match] = select(match.field, match.value, [next], FORMAT.vocabulary);
    if (oneIn(random, 8)) break;
  }
  const value =
    mutatedData(random, oneIn(random, 3) ? { times: 2, plus: 1 } : match?.value) ?? null;
  const choices = { overrides: [{ path: segments.join('.'), value }] };
  const source = several(random, 1, 6, () => random.pick(['..', '.', '', 'a', 'C:'])).join(
    random.pick(['/', '\\']),
  );
  show({ 'case.json': { sample: checked.name, ...choices, source } });
  const file = resolvePath('maps/a.tmx', source);
  if (!leavesRoot(file)) assert.doesNotMatch(file, /^\/|\\|(^|\/)\.\.(\/|$)/);
  if (checkChoicesMade(checked, choices).length > 0) return;
  const game = new Game(checked.bundle, choices);
  playAtRandom(random, game, startGame(game, 1), 10);
}

export function fuzzCsv(random, show) {
  const { name, files, catalog, content } = randomSample(random);
  const kind = random.pick(kindsOf(FORMAT).filter((one) => catalog.ofKind(one).size > 0));
  const sheet = new Sheet(catalog, kind, content);
  const options = { decimal: random.pick(['.', ',']), isResolved: oneIn(random, 4) };
  const text = mutatedText(
    random,
    toCsv(sheet, [...sheet.definitions.keys()], columnsOf(catalog, kind), options),
  );
  show({ [`${name}-${kind}.csv`]: text });
  const addsFields = oneIn(random, 2);
  const plan = planImport({ files, catalog, content }, kind, Buffer.from(text), { addsFields });
  changesOf(plan.sheet ?? sheet, plan.edits);
  const texts = unlessRefused(CellError, () => textsOf(plan));
  if (texts?.size > 0) checkAndPlay(random, files, Object.fromEntries(texts));
}

export function fuzzZip(random, show) {
  const sound = filesOf(projectWith({ 'aa/bb/notes.txt': 'Again and again. '.repeat(9) }));
  const bytes = mutatedBytes(random, toZip(sound));
  show({ 'project.zip': bytes });
  for (const [path, file] of unlessRefused(ZipError, () => fromZip(bytes)) ?? []) {
    assert.doesNotMatch(path, /^\/|\\|(^|\/)\.\.(\/|$)/);
    if (sound.has(path)) assert.deepEqual(file, sound.get(path), 'Damage went unnoticed.');
  }
}
