// Checking what a command or the API was given: files, choices, a generator's id, actions.
import { floorSource, type FloorSource } from '../lib/analysis/floors/sampling';
import type { Catalog } from '../lib/content/catalog';
import { checkProject, type Checked } from '../lib/content/checker';
import { checkChoicesMade } from '../lib/content/choose';
import { isDataOnly } from '../lib/content/data-only';
import type { Files } from '../lib/content/files';
import { isError } from '../lib/content/problem';
import { resolveContent, type Action } from '../lib/engine';
import { GenerationError } from '../lib/generate/floor';
import type { Choices } from '../lib/model/bundle';
import { own } from '../lib/model/data';
import { difficultiesOf } from '../lib/model/resolve';
import { ACTION_FORMS, parseAction } from '../lib/play/actions';
import { listOf, quoted } from '../lib/text/grammar';
import { ProblemsError, UsageError } from './errors';
import { ICON_NAMES } from './precomputed/icon-names';

export interface Loaded extends Checked {
  files: Files;
  choices: Choices;
}

/** Its problems are returned, not thrown. @throws UsageError for an unknown difficulty. */
export function inspectFiles(files: Files, choices: Choices, skippedLinks?: string[]): Loaded {
  const checked = checkProject(files, { icons: new Set(ICON_NAMES), skippedLinks });
  const { difficulty } = choices;
  const names = difficultiesOf(checked.bundle);
  const isGameRead =
    !checked.catalog.game.problems.some(isError) && checked.catalog.game.value.title;
  if (typeof difficulty === 'string' && !names.includes(difficulty) && isGameRead) {
    throw new UsageError(`There is no difficulty "${difficulty}". Use ${listOf(quoted(names))}.`);
  }
  return withChoices({ ...checked, files }, choices);
}

/** Adds the problems of these choices, without checking the project again. */
export function withChoices(checked: Omit<Loaded, 'choices'>, choices: Choices): Loaded {
  const more = checked.problems.some(isError) ? [] : checkChoicesMade(checked, choices);
  return { ...checked, problems: [...checked.problems, ...more], choices };
}

/** @throws ProblemsError if the project or the choices have errors. */
export function requireValid(loaded: Loaded): Loaded {
  if (loaded.problems.some(isError)) throw new ProblemsError(loaded.problems);
  return loaded;
}

/** @throws ProblemsError if the project is data alone. */
export function requireLevels(loaded: Loaded): Loaded {
  if (isDataOnly(loaded.content)) throw new ProblemsError(loaded.blocking);
  return loaded;
}

export function requireHero(catalog: Catalog, id: string | undefined): void {
  const unknown = id !== undefined && catalog.check({ to: 'heroes', id, path: [] });
  if (unknown) throw new UsageError(unknown.message);
}

/** Gives `work` a generator, and places any floor that cannot be made in the generator's file. */
export function withGenerator<T>(
  { bundle, choices, catalog }: Loaded,
  project: string,
  id: string,
  work: (source: FloorSource) => T,
): T {
  const content = resolveContent(bundle, choices);
  if (!own(content.generators, id)) {
    const { message } = catalog.check({ to: 'generators', id, path: [] })!;
    throw ProblemsError.about(project, message);
  }
  try {
    return work(floorSource(bundle, content, id));
  } catch (error) {
    if (!(error instanceof GenerationError)) throw error;
    throw new ProblemsError([catalog.ofKind('generators').get(id)!.place(error.conflict)]);
  }
}

/** Reads short forms that are separated by spaces or commas. */
export function parseActions(text: string): Action[] {
  return (text.match(/[^\s,]+/g) ?? []).map((word, index) => {
    const action = parseAction(word);
    if (action) return action;
    throw new UsageError(
      `Action ${index + 1}, "${word}", is not one of: ${ACTION_FORMS.join(' ')}`,
    );
  });
}
