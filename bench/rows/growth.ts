// Whether time and memory grow in line with the input: each kind at its usual size and ten times that.
import { checkProject } from '../../src/lib/content/checker';
import { Game } from '../../src/lib/engine';
import { startGame, step } from '../../src/lib/engine/core/step';
import { decodeState, encodeState } from '../../src/lib/engine/state/encoding';
import { parseAction } from '../../src/lib/play/actions';
import { planImport } from '../../src/lib/project/csv/import';
import { Sheet } from '../../src/lib/project/table/sheet';
import { writeCells } from '../../src/lib/project/table/write-cells';
import { playBack } from '../../src/lib/replay/playback';
import { printReplay, readReplay, replayOf } from '../../src/lib/replay/replay';
import { Tape } from '../../src/lib/replay/tape';
import { fromZip, toZip } from '../../src/lib/storage/zip';
import { readMap, writeMap } from '../../src/lib/tiled';
import { filesOf, GAME, projectWith } from '../../tests/support/projects';
import { bigProject } from '../big-project';
import type { Texts } from '../cli';
import { alternate, megabytesInUse, type Row } from '../measure';

const SCALE = 10;
const MOST_RATIO = 15;

/** Less than this is lost in the noise of the heap. */
const LEAST_MB = 0.5;

const lines = (count: number, line: (n: number) => string): string =>
  Array.from({ length: count }, (_, n) => `${line(n)}\n`).join('');

const project = (definitions: number): Texts => bigProject({ definitions, maps: definitions / 50 });

/** New files each time, since the checker remembers the ones it has seen. */
const checking = (texts: Texts) => () => checkProject(filesOf(texts));

const monsters = (text: string): Texts => projectWith({ 'monsters/all.yaml': text });

/** With an item on every 64th cell. */
function checkingMap(cells: number, format: 'xml' | 'json') {
  const [width, height] = [256, cells / 256];
  const size = `width="${width}" height="${height}"`;
  const item = (n: number): string =>
    `<object id="${n + 2}" type="item" x="${(n % 4) * 1024 + 16}" y="${(n >> 2) * 16}"><properties><property name="ref" value="gem"/></properties></object>`;
  const tmx = `<map orientation="orthogonal" ${size} tilewidth="16" tileheight="16">
    <layer id="1" name="Walls" ${size}><data encoding="csv">${'0,'.repeat(cells - 1)}0</data></layer>
    <objectgroup id="2"><object id="1" type="start" x="0" y="0"/>${lines(cells / 64, item)}</objectgroup>
  </map>`;
  const path = format === 'xml' ? 'maps/a.tmx' : 'maps/a.tmj';
  return checking({
    'game.yaml': `format: 1\ntitle: Test\nlevels: [{ id: a, map: ${path} }]\n`,
    'items/all.yaml': 'gem:\n',
    [path]: writeMap(readMap(tmx), format),
  });
}

const gameOf = (texts: Texts): Game =>
  new Game(checkProject(filesOf(projectWith(texts))).bundle, { invulnerable: true });

const crowded = (count: number): Game =>
  gameOf({
    'monsters/all.yaml': 'rat:\n',
    'generators/crypt.yaml': `crypt: { width: 400, height: ${count / 5}, monsters: { count: ${count}, table: [rat] } }`,
  });

/** What is counted, its usual number, and how to make the work for any number. */
const CASES: [what: string, usual: number, prepare: (count: number) => () => unknown][] = [
  ['definitions checked, with a map for every 50', 500, (count) => checking(project(count))],
  [
    'entries of one YAML file that share an alias',
    300,
    (count) =>
      checking(monsters(`base: &base { hp: 3 }\n${lines(count, (n) => `m${n}: { <<: *base }`)}`)),
  ],
  [
    'definitions that each extend the one before',
    100,
    (count) => checking(monsters(`m0:\n${lines(count, (n) => `m${n + 1}: { extends: m${n} }`)}`)),
  ],
  [
    'definitions that each misspell a reference',
    500,
    (count) => checking(monsters(lines(count, (n) => `monster-${n}: { extends: monstre-${n} }`))),
  ],
  [
    'monsters that each set a flag and read a misspelled one',
    500,
    (count) => {
      const rule = (n: number) =>
        `{ on: turn, if: [{ flag: mte-${n} }], do: [{ flag: met-${n} }] }`;
      return checking(monsters(lines(count, (n) => `m${n}: { rules: [${rule(n)}] }`)));
    },
  ],
  ['cells of a TMX level', 65_536, (count) => checkingMap(count, 'xml')],
  ['cells of a JSON level', 65_536, (count) => checkingMap(count, 'json')],
  [
    'definitions unpacked from a zip',
    2000,
    (count) => {
      const zip = toZip(filesOf(project(count)));
      return () => fromZip(zip);
    },
  ],
  [
    'rows imported from CSV into one file',
    100,
    (count) => {
      const files = filesOf(
        monsters(`base: &base { xp: 1 }\n${lines(count, (n) => `m${n}:\n  <<: *base\n  hp: 1`)}`),
      );
      const { catalog, content } = checkProject(files);
      const csv = `id,hp,damage\n${lines(count, (n) => `m${n},2,1d4`)}`;
      return () => {
        const sheet = new Sheet(catalog, 'monsters', content);
        const { edits, added } = planImport(
          { files, catalog, content },
          'monsters',
          Buffer.from(csv),
        );
        return writeCells(files, sheet, edits, added);
      };
    },
  ],
  [
    'monsters on a floor that is made, saved and loaded',
    200,
    (count) => {
      const game = crowded(count);
      return () => decodeState(encodeState(startGame(game, 1)));
    },
  ],
  [
    'rules that fire on each of 100 turns',
    100,
    (count) => {
      const rules = lines(count, () => '  - { on: turn, do: [{ heal: 1 }] }');
      const game = gameOf({ 'game.yaml': `${GAME}rules:\n${rules}` });
      return () => {
        const state = startGame(game, 1);
        return Array.from({ length: 100 }, () => step(game, state, parseAction('wait')!));
      };
    },
  ],
  [
    'actions of a replay',
    2000,
    (count) => {
      const game = gameOf({});
      const empty = replayOf(new Tape(game, startGame(game, 1), false), { seed: 1 });
      const text = printReplay({ ...empty, actions: 'n e s w '.repeat(count / 4) });
      return () => playBack(game, readReplay(text));
    },
  ],
];

/** Processor time, which other work on the machine hardly skews. */
function millisecondsOf(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function megabytesOf(work: () => unknown, times: number): number {
  // Caches then hold as much before as after.
  work();
  const before = megabytesInUse();
  const results = Array.from({ length: times }, work);
  return (megabytesInUse() - before) / results.length;
}

export const rows = (): Row[] =>
  CASES.map(([what, count, prepare]) => {
    const [usual, large] = [prepare(count), prepare(count * SCALE)];
    // Ten usual runs at a time, so that both sides pay for collecting their garbage.
    const { ours, peer, ratio } = alternate(
      () => millisecondsOf(large),
      () => millisecondsOf(() => Array.from({ length: SCALE }, usual)) / SCALE,
    );
    const [usualMb, largeMb] = [megabytesOf(usual, SCALE), megabytesOf(large, 1)];
    const isSlight = largeMb < LEAST_MB;
    const memory = isSlight
      ? `under ${LEAST_MB} MB`
      : `${(largeMb / usualMb).toFixed(1)}× the memory`;
    return {
      name: `${(count * SCALE).toLocaleString('en')} ${what}, against a tenth as many`,
      ours: `${ours.toFixed(0)} ms, ${largeMb.toFixed(1)} MB kept`,
      peer: `${peer.toFixed(1)} ms, ${usualMb.toFixed(2)} MB kept`,
      result: `${ratio.toFixed(1)}× the time, ${memory}`,
      target: `at most ${MOST_RATIO}×`,
      met: ratio <= MOST_RATIO && (isSlight || largeMb <= usualMb * MOST_RATIO),
    };
  });
