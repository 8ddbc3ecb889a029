// A project is opened with one more kind of definition. All the rest must follow from its format.
import { describe, expect, test, vi } from 'vitest';
import { openProject } from '../support/panes';
import { formatProblem } from '../../src/lib/content/problem';
import { readProject } from '../../src/lib/content/read-project';
import { kindFault } from '../../src/lib/content/types/names';
import { YamlForm } from '../../src/lib/editor/form/yaml-form';
import { rename } from '../../src/lib/editor/names/actions';
import { entriesOf } from '../../src/lib/editor/palette/entries';
import { sectionsOf } from '../../src/lib/editor/tree/sections';
import { completionsAt } from '../../src/lib/editor/yaml/complete';
import { withKind } from '../../src/lib/model/format';
import { columnsOf } from '../../src/lib/project/table/columns';
import { Sheet } from '../../src/lib/project/table/sheet';
import { schemaDocuments } from '../../src/lib/schema/documents';
import { WITH_QUESTS } from './quests';

vi.stubGlobal('document', {});

const FILE = 'quests/main.yaml';
const QUESTS = 'hunt: { foe: rat, pay: 9 }\nrematch: { extends: hunt, after: hunt }\n';

const opened = (text = QUESTS) =>
  openProject({ [FILE]: text, 'monsters/all.yaml': 'rat: { hp: 2 }' }, { format: WITH_QUESTS });

const errorsIn = ({ checked }) =>
  checked.problems.filter(({ severity }) => severity === 'error').map(formatProblem);

describe('a kind that only the project’s format has', () => {
  test('is read and checked, in its own words', () => {
    expect(errorsIn(opened().project)).toEqual([]);
    expect(errorsIn(opened('hunt: { pey: 1, after: hunr }\nb: { after: [1] }').project)).toEqual([
      expect.stringContaining('"pey" is not a quest field. Did you mean "pay"?'),
      expect.stringContaining('There is no quest "hunr". Did you mean "hunt"?'),
      expect.stringContaining('must be the id of a quest'),
    ]);
    const listing = new Map([[FILE, { size: 1, isIgnored: true, read: () => ({ text: '' }) }]]);
    expect(readProject(listing, { format: WITH_QUESTS }).has(FILE)).toBe(true);
  });

  test('is in the tree and the palette', () => {
    const { project, panes } = opened();
    const section = sectionsOf(project.checked, project.files, '').find(
      ({ title }) => title === 'Quests',
    );
    expect(section.rows.map(({ label }) => label)).toEqual(['hunt', 'rematch']);
    expect(entriesOf({ project, panes }).map(({ label }) => label)).toEqual(
      expect.arrayContaining(['New quest', 'Table of quests', 'Export quests as CSV', 'hunt']),
    );
  });

  test('has a table, with what is inherited', () => {
    const { catalog, content } = opened().project.checked;
    const sheet = new Sheet(catalog, 'quests', content);
    const cells = columnsOf(catalog, 'quests').map((one) => [one.key, sheet.text('rematch', one)]);
    expect(Object.fromEntries(cells)).toEqual({
      extends: 'hunt',
      name: 'rematch',
      pay: '9',
      foe: 'rat',
      after: 'hunt',
    });
  });

  test('has a form and completion', () => {
    const { project } = opened();
    const form = new YamlForm(project, project.checked.catalog.ofKind('quests').get('rematch'));
    expect(form.shown(['pay'])).toEqual({ value: 9, isOwn: false, from: 'hunt' });
    form.set(['pay'], 20);
    expect(project.checked.content.quests.rematch.pay).toBe(20);
    const { options } = completionsAt(FILE, 'b:\n  after: ', 12, project.checked);
    expect(options.map(({ value }) => value)).toEqual(['hunt', 'rematch']);
  });

  test('is renamed with its uses, and follows what it names', () => {
    const { project, go, open } = opened();
    go('quests/hunt');
    rename(project, { to: 'quests', id: 'hunt' }, 'chase');
    rename(project, { to: 'monsters', id: 'rat' }, 'mouse');
    expect(project.text(FILE)).toBe(QUESTS.replaceAll('hunt', 'chase').replace('rat', 'mouse'));
    expect([errorsIn(project), open()]).toEqual([[], ['quests/chase*']]);
  });

  test('has a schema', () => {
    const schema = schemaDocuments(WITH_QUESTS)['quests.schema.json'];
    expect(JSON.stringify(schema)).toContain('Coins for doing it.');
  });

  test.each(['quests/hunt', 'table/quests/tree', 'usages/quests/hunt'])(
    'has the URL %s, which another project lacks',
    (address) => {
      const { views } = opened().panes;
      expect(views.encode(views.decode(address))).toBe(address);
      expect(openProject({}).panes.views.decode(address)).toEqual({ type: 'game' });
    },
  );

  test('cannot be called as a view is, whose URL it would have', () => {
    const types = opened().panes.views.all.map(({ type }) => type);
    expect(types.filter((type) => !kindFault(WITH_QUESTS, type))).toEqual(['definition']);
  });

  test.each(['monsters', 'levels'])('cannot be called %s', (name) => {
    expect(() => withKind(WITH_QUESTS, name, WITH_QUESTS.kinds.quests)).toThrow('is taken');
  });
});
