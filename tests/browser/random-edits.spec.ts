// Random edits, moves, outside changes, undos and redos in two panes on one file, compared to a simple model.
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
  /** The browser's history. Each entry has what both panes show, and which is the current one. */
  entries = [{ shown: ['rat', 'rat'], current: 1 }];
  /** The field whose box is empty, and has not been left yet. */
  emptied;
  done = [];
  undone = [];

  get now() {
    return this.entries.at(-1);
  }

  get open() {
    return this.now.shown[this.now.current];
  }

  turnTo(pane) {
    if (pane !== this.now.current) this.leaveFor(undefined);
    this.now.current = pane;
  }

  /** In the pane that has it, or else in the current one. */
  show(id) {
    if (id === this.open) return;
    const { shown, current } = this.now;
    const pane = shown.includes(id) ? shown.indexOf(id) : current;
    this.entries.push({ shown: shown.with(pane, id), current: pane });
  }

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

  travel(from, to, side) {
    this.emptied = undefined;
    const step = from.pop();
    if (!step) return;
    to.push(step);
    this.write(step.id, step.key, step[side]);
    this.show(step.id);
  }
}

function paneOn(page, index) {
  const root = page.getByRole('tabpanel').nth(index);
  return {
    tab: page.getByRole('tab').nth(index),
    title: root.getByRole('heading', { level: 2 }),
    yaml: root.getByRole('textbox', { name: /^Text of / }),
    field: (label) => root.getByRole('region', { name: 'Form' }).getByLabel(label, { exact: true }),
  };
}

function actionsOn({ page, editor, folder }, model, random) {
  const anyKey = () => random.pick(Object.keys(LABELS));
  const anotherId = () => random.pick(IDS.filter((id) => id !== model.open));
  const anyPane = () => {
    model.turnTo(random.pick([0, 1]));
    return paneOn(page, model.now.current);
  };
  let count = 1;
  return {
    async type() {
      const pane = anyPane();
      // Typing on in one box is one step or two, by the clock.
      const key = random.pick(Object.keys(LABELS).filter((one) => one !== model.done.at(-1)?.key));
      const old = model.monsters[model.open][key] ?? 0;
      const value = 2 + ((old + (count++ % 7)) % 40);
      await pane.field(LABELS[key]).fill(String(value));
      model.leaveFor(key);
      model.set(key, value);
    },
    async empty() {
      const key = anyKey();
      await anyPane().field(LABELS[key]).clear();
      model.leaveFor(key);
      model.emptied = key;
    },
    async clickOnTab() {
      await anyPane().tab.click({ position: { x: 12, y: 12 } });
      model.leaveFor(undefined);
    },
    async clickInTree() {
      model.leaveFor(undefined);
      model.show(anotherId());
      await editor.open(model.open);
    },
    async clickInYaml() {
      const pane = anyPane();
      model.leaveFor(undefined);
      model.now.shown[model.now.current] = anotherId();
      const name = pane.yaml.getByText(model.open, { exact: true });
      // CodeMirror takes back a scroll to the top that comes in the same frame as the focus.
      await name.scrollIntoViewIfNeeded();
      await name.click();
    },
    async back() {
      if (model.entries.length === 1) return;
      await page.goBack();
      model.leaveFor(undefined);
      model.entries.pop();
    },
    async changeOutside() {
      const [id, xp] = [random.pick(IDS), ++count];
      const focused = await page.evaluateHandle(() => document.activeElement);
      const text = folder.read(FILE).replace(new RegExp(`(${id}:\\s+xp:) \\d+`), `$1 ${xp}`);
      folder.write(FILE, text.replace(/.*/, `# Change ${xp}${'!'.repeat(xp % 9)}`));
      model.monsters[id].xp = xp;
      for (const index of [0, 1])
        await expect(paneOn(page, index).yaml).toContainText(`# Change ${xp}`);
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
  await page.keyboard.press('Control+\\');
  const actions = actionsOn({ page, editor, folder }, model, random);
  const names = [...Object.keys(actions), 'type', 'empty', 'empty'];
  const taken = [];
  while (taken.length < ACTIONS) {
    taken.push(random.pick(names));
    await actions[taken.at(-1)]();
    const story = `Seed ${SEED}: ${taken.join(', ')}`;
    await expect(page, story).toHaveURL(new RegExp(`/${model.open}$`));
    await expect(page.getByTestId('save-status'), story).toHaveText(
      model.emptied ? 'Editing…' : 'Saved',
    );
    expect(parse(folder.read(FILE)), story).toEqual(model.monsters);
    for (const [index, id] of model.now.shown.entries()) {
      const pane = paneOn(page, index);
      await expect(pane.title, story).toHaveText(id);
      for (const [key, label] of Object.entries(LABELS)) {
        const isEmptied = key === model.emptied && index === model.now.current;
        const shown = isEmptied ? '' : model.monsters[id][key];
        if (shown !== undefined) await expect(pane.field(label), story).toHaveValue(String(shown));
      }
    }
  }
});
