import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listedPages, renderPage } from '../scripts/manual';
import { STARTERS } from '../src/lib/project/samples';
import { folderWith } from './support/cli';
import { commandsIn } from './support/examples';
import { follow } from './support/follow';
import { delvewright } from './support/in-process';

const PAGES = listedPages().map(({ name }) => name);

test('the README lists every page', () => {
  const files = readdirSync('docs').filter((name) => name.endsWith('.md'));
  expect(PAGES.map((name) => `${name}.md`).sort()).toEqual(files.sort());
});

test('every link and picture leads somewhere', () => {
  const outer = ['README.md', 'CONTRIBUTING.md'].map((file) =>
    renderPage(file, readFileSync(file, 'utf8').replace(/\]\((?!https:|#)/g, '](../')),
  );
  expect([...PAGES.map((name) => renderPage(name)), ...outer].flatMap((it) => it.broken)).toEqual(
    [],
  );
  const source = '[a](gone.md) [b](api.md#gone) [c](api.md#tiled-files) ![d](gone.webp)';
  expect(renderPage('api', source).broken).toEqual(['gone.md', 'api.md#gone', 'gone.webp']);
});

test('every picture is used, and is small', () => {
  const text = PAGES.map((name) => readFileSync(`docs/${name}.md`, 'utf8')).join('');
  for (const name of readdirSync('docs/images')) {
    expect(text.includes(`(images/${name})`), name).toBe(true);
    expect(statSync(`docs/images/${name}`).size, name).toBeLessThan(150_000);
  }
});

/** These go on until they are stopped. The tests of folders run them. */
const isEndless = ({ words }) => words[0] === 'edit' || words.includes('--watch');

/** With few games or floors, whose win rate may then be anything. */
function shortened({ words, into }) {
  const few = words.map((word, at) => (/^--(runs|count)$/.test(words[at - 1]) ? '5' : word));
  const isTune = words[0] === 'tune';
  const mayMiss = isTune || words.includes('--expect-win-rate');
  return { words: isTune ? [...few, '--runs', '5'] : few, into, mayMiss };
}

/** Pages whose bots would take long over Deep Delve. */
const SMALLER = { 'docs/balance.md': 'blank', 'docs/worth.md': 'roguelike' };

const WITH_COMMANDS = PAGES.map((name) => `docs/${name}.md`).filter((it) => commandsIn(it).length);

test.each(WITH_COMMANDS)('the commands in %s work', { timeout: 180_000 }, (page) => {
  const commands = commandsIn(page)
    .filter((it) => !isEndless(it))
    .map(shortened);
  const sample = SMALLER[page] ?? 'deep-delve';
  if (!['new', 'import'].includes(commands[0].words[0]))
    commands.unshift({ words: ['new', 'my-game', '--from', sample] });
  const { cwd } = follow(page, commands);
  for (const { words } of commands.filter(({ words }) => words.includes('--out')))
    expect(statSync(join(cwd, words[words.indexOf('--out') + 1])).size).toBeGreaterThan(0);
});

test.each(STARTERS.filter(({ name }) => name !== 'data'))(
  'the $title starter is named after its folder, and bots win it',
  ({ name }) => {
    const folder = join(folderWith(), 'sky-keep');
    delvewright('new', folder, '--from', name);
    expect(readFileSync(join(folder, 'game.yaml'), 'utf8')).toContain('title: Sky keep');
    const report = delvewright('simulate', folder, '--runs', '5', '--jobs', '1', '--json').json();
    expect(report).toMatchObject({ wins: 5, stuck: 0 });
  },
);
