// Writing tuned values into a project, so that the game which is kept is the game that was measured.
import { checkProject, type Checked } from '../../content/checker';
import { checkChoicesMade } from '../../content/choose';
import { textOf, type Files } from '../../content/files';
import { resolveContent, type Content } from '../../engine';
import type { Bundle, Choices, Override } from '../../model/bundle';
import { dataAt, isMap, type Data, type DataMap, type KeyPath } from '../../model/data';
import { formatPercent } from '../../model/decimal';
import { isKindOf } from '../../model/format';
import { splitPath, WILDCARD } from '../../model/paths';
import { DEFAULT_DIFFICULTY, defaultDifficulty, difficultiesOf } from '../../model/resolve';
import { Project, type Edits } from '../../project/project';
import { setValue } from '../../project/yaml/edit';
import { EditError } from '../../project/yaml/target';
import { matchesIn, TuneError, withOverrides } from './ranges';
import type { Tuned } from './win-rate';

type Outcome = Pick<Tuned, 'overrides' | 'difficulty'>;

/** The new text of each file that changes. */
export type Texts = Map<string, string>;

export const faultWith = (
  checked: Checked,
  choices: Choices,
  overrides: Override[],
): string | undefined =>
  checkChoicesMade(checked, {
    ...choices,
    overrides: [...overrides, ...(choices.overrides ?? [])],
  })[0]?.message;

const sorted = (_: string, value: unknown): unknown =>
  isMap(value) ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)) : value;

const asPlayed = (content: Content): string =>
  JSON.stringify({ ...content, difficulties: null }, sorted);

export function checkedWith(files: Files, edits: Edits): Checked {
  const project = new Project(files);
  project.edit({ label: '' }, edits);
  return checkProject(project.files());
}

/** Whether the project, with those texts, is the `wanted` game on that difficulty. */
export function playsAs(files: Files, texts: Texts, difficulty: string, wanted: Content): boolean {
  const { blocking, bundle } = checkedWith(files, texts);
  return (
    blocking.length === 0 && asPlayed(resolveContent(bundle, { difficulty })) === asPlayed(wanted)
  );
}

/** Nothing if that would give another game, as when the difficulty changes the same values. */
function intoDefinitions(
  files: Files,
  { bundle, catalog }: Checked,
  { overrides, difficulty }: Outcome,
): Texts | undefined {
  if (overrides.some(({ path }) => splitPath(path).includes(WILDCARD))) return undefined;
  const content = resolveContent(bundle, { difficulty: null, overrides });
  const texts: Texts = new Map();
  try {
    for (const { path, field, value } of overrides.flatMap(({ path }) =>
      matchesIn(content, path),
    )) {
      const [kind, id] = path.map(String) as [string, string];
      const { file } = isKindOf(catalog.format, kind)
        ? catalog.ofKind(kind).get(id)!
        : catalog.game;
      const written = field.type === 'chance' ? formatPercent(value as number) : value!;
      texts.set(
        file,
        setValue(
          texts.get(file) ?? textOf(files.get(file))!,
          path.slice(Number(isKindOf(catalog.format, kind))),
          written,
        ),
      );
    }
  } catch (error) {
    if (error instanceof EditError) return undefined;
    throw error;
  }
  const measured = resolveContent(withOverrides(bundle, difficulty, overrides), { difficulty });
  return playsAs(files, texts, difficulty, measured) ? texts : undefined;
}

function intoGame(files: Files, { catalog }: Checked, writes: [KeyPath, Data][]): Texts {
  const { file } = catalog.game;
  return new Map([
    [
      file,
      writes.reduce((text, [path, value]) => setValue(text, path, value), textOf(files.get(file))!),
    ],
  ]);
}

const linesOf = (bundle: Bundle, difficulty: string): DataMap =>
  (dataAt(bundle.game, ['difficulties', difficulty]) ?? {}) as DataMap;

/**
 * On the default difficulty the values go where they are defined, and else into the difficulty.
 * @throws EditError
 */
export function keepInPlace(files: Files, checked: Checked, outcome: Outcome): Texts {
  const isDefault = outcome.difficulty === defaultDifficulty(checked.bundle);
  const direct = isDefault ? intoDefinitions(files, checked, outcome) : undefined;
  return direct ?? intoDifficulty(files, checked, outcome);
}

/** @throws EditError */
export function intoDifficulty(
  files: Files,
  checked: Checked,
  { overrides, difficulty }: Outcome,
): Texts {
  if (Object.keys(linesOf(checked.bundle, difficulty)).length > 0)
    return intoGame(
      files,
      checked,
      overrides.map(({ path, value }) => [['difficulties', difficulty, path], value]),
    );
  const lines = linesOf(withOverrides(checked.bundle, difficulty, overrides), difficulty);
  return intoGame(files, checked, [[['difficulties', difficulty], lines]]);
}

/** @throws TuneError */
export function requireNewName(bundle: Bundle, name: string): void {
  if (difficultiesOf(bundle).includes(name))
    throw new TuneError(`There is a difficulty "${name}" already.`);
  if (!/^[^\s.,:*]+$/u.test(name))
    throw new TuneError('The name of a difficulty is one word, with no dot, comma, colon or *.');
}

/** The new difficulty is the one that was tuned, with the values added. @throws TuneError, EditError */
export function keepAsDifficulty(
  files: Files,
  checked: Checked,
  { overrides, difficulty }: Outcome,
  name: string,
): Texts {
  const { bundle } = checked;
  requireNewName(bundle, name);
  const lines = linesOf(withOverrides(bundle, difficulty, overrides), difficulty);
  // The first difficulty of a game would otherwise become its default.
  if (Object.keys(bundle.game.difficulties ?? {}).length === 0)
    return intoGame(files, checked, [
      [['difficulties'], { [DEFAULT_DIFFICULTY]: {} }],
      [['difficulties', name], lines],
    ]);
  return intoGame(files, checked, [[['difficulties', name], lines]]);
}
