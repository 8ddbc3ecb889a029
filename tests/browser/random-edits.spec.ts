// Random edits, moves, outside changes, undos and redos, with the file compared to a simple model.
import { expect } from '@playwright/test';
import { parse, stringify } from 'yaml';
import { Random } from '../../src/lib/model/random';
import { test } from './folder';

const SEED = Number(process.env.SEED ?? 1);
const ACTIONS = Number(process.env.RUNS ?? 200) / 5;

const FILE = 'monsters/monsters.yaml';
const IDS = ['rat', 'ogre', 'skeleton'];
const LABELS = { hp: 'Hit points', armor: 'Armor', speed: 'Speed' };

/** What the editor should have made of the file. Only outside changes touch `xp`. */
class Model {
  monsters = Object.fromEntries(IDS.map((id) => [id, { xp: 1, hp: 4, armor: 1, glyph: 'm' }]));
  open = 'rat';
  /** The field whose box is empty, and has not been left yet. */
  emptied;
  done = [];
  undone = [];

  write(id, key, value) {
    if (value === undefined) delete this.monsters[id][key];
    else this.monsters[id][key] = value;
  }

  set(key, after) {
    const before = this.monsters[this.open][key];
    if (before === after) return;
    this.write(this.open, key, after);
    this.done.push({ id: this.open, key, before, after });
    this.undone = [];
  }

  /** `key` is the box that the cursor goes to, if it goes to one. */
  leaveFor(key) {
    if (this.emptied && this.emptied !== key) this.set(this.emptied, undefined);
    this.emptied = undefined;
  }

  goTo(id) {
    this.leaveFor(undefined);
    this.open = id;
  }

  travel(from, to, side) {
    this.emptied = undefined;
    const step = from.pop();
    if (!step) return;
    to.push(step);
    this.write(step.id, step.key, step[side]);
    this.open = step.id;
  }
}

function actionsOn({ page, editor, folder }, model, random) {
  const anyKey = () => random.pick(Object.keys(LABELS));
  const anotherId = () => random.pick(IDS.filter((id) => id !== model.open));
  let count = 1;
  return {
    async type() {
      // Typing on in one box is one step or two, by the clock.
      const key = random.pick(Object.keys(LABELS).filter((one) => one !== model.done.at(-1)?.key));
      const value = 2 + (((model.monsters[model.open][key] ?? 0) + (count++ % 7)) % 40);
      if (value === model.monsters[model.open][key]) return;
      await editor.field(LABELS[key]).fill(String(value));
      model.leaveFor(key);
      model.set(key, value);
    },
    async empty() {
      const key = anyKey();
      await editor.field(LABELS[key]).clear();
      model.leaveFor(key);
      model.emptied = key;
    },
    async clickInTree() {
      model.goTo(anotherId());
      await editor.open(model.open);
    },
    async clickInYaml() {
      model.goTo(anotherId());
      await editor.yaml.getByText(model.open, { exact: true }).click();
    },
    async back() {
      const earlier = await page.evaluate(
        () => navigation.entries()[navigation.currentEntry.index - 1]?.url,
      );
      const id = earlier?.split('/').at(-1);
      if (!IDS.includes(id) || id === model.open) return;
      await page.goBack();
      model.goTo(id);
    },
    async changeOutside() {
      const [id, xp] = [random.pick(IDS), ++count];
      const focused = await page.evaluateHandle(() => document.activeElement);
      const text = folder.read(FILE).replace(new RegExp(`(${id}:\\s+xp:) \\d+`), `$1 ${xp}`);
      folder.write(FILE, text.replace(/.*/, `# Change ${xp}${'!'.repeat(xp % 9)}`));
      model.monsters[id].xp = xp;
      await expect(editor.yaml).toContainText(`# Change ${xp}`);
      expect(await focused.evaluate((one) => one === document.activeElement)).toBe(true);
    },
    async undo() {
      await page.keyboard.press('Control+z');
      if (model.emptied) model.emptied = undefined;
      else model.travel(model.done, model.undone, 'before');
    },
    async redo() {
      await page.keyboard.press('Control+y');
      model.travel(model.undone, model.done, 'after');
    },
  };
}

test('random edits change what a simple model says, and nothing else', async ({
  page,
  editor,
  folder,
}) => {
  const [model, random] = [new Model(), Random.stream('play', SEED)];
  folder.write(FILE, `# Start\n${stringify(model.monsters)}`);
  await editor.open('ogre');
  await editor.open('rat');
  const actions = actionsOn({ page, editor, folder }, model, random);
  const names = [...Object.keys(actions), 'type', 'empty', 'empty'];
  const taken = [];
  while (taken.length < ACTIONS) {
    taken.push(random.pick(names));
    await actions[taken.at(-1)]();
    const story = `Seed ${SEED}: ${taken.join(', ')}`;
    await expect(page.locator('main h2'), story).toHaveText(model.open);
    await expect(page.getByTestId('save-status'), story).toHaveText(
      model.emptied ? 'Editing…' : 'Saved',
    );
    expect(parse(folder.read(FILE)), story).toEqual(model.monsters);
    for (const [key, label] of Object.entries(LABELS)) {
      const shown = key === model.emptied ? '' : model.monsters[model.open][key];
      if (shown !== undefined) await expect(editor.field(label), story).toHaveValue(String(shown));
    }
  }
});
