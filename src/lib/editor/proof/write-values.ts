// Values that the solver names by their paths, written into a project's YAML.
import { intoDifficulty, playsAs, type Texts } from '../../analysis/tune/keep';
import { matchesIn } from '../../analysis/tune/ranges';
import type { Checked } from '../../content/checker';
import { textOf, type Files } from '../../content/files';
import { FORMAT, resolveContent } from '../../engine';
import type { Override } from '../../model/bundle';
import type { KeyPath } from '../../model/data';
import { formatPercent } from '../../model/decimal';
import { isKindOf } from '../../model/format';
import { defaultDifficulty } from '../../model/resolve';
import { setValue } from '../../project/yaml/edit';
import { EditError } from '../../project/yaml/target';
import { lookUp, planWrite } from '../form/values';

/** Where a value is written. `layers` are what its owner says, and then what that inherits. */
function ownerOf({ catalog }: Checked, path: KeyPath) {
  const [kind = '', id = ''] = path.map(String);
  const { game } = catalog;
  const definition = isKindOf(FORMAT, kind) ? catalog.ofKind(kind).get(id) : undefined;
  if (!definition)
    return { file: game.file, field: FORMAT.game, layers: [game.written], prefix: [], path };
  const layers = [
    ...catalog.lineage(definition).map(({ written }) => written),
    ...(kind === 'heroes' ? [game.written?.hero] : []),
  ];
  const field = FORMAT.kinds[definition.kind];
  return { file: definition.file, field, layers, prefix: [id], path: path.slice(2) };
}

/** As a form would write them, so shorthands and inherited lists are kept. @throws EditError */
export function intoDefinitions(files: Files, checked: Checked, overrides: Override[]): Texts {
  const texts: Texts = new Map();
  for (const override of overrides)
    for (const match of matchesIn(checked.content, override.path)) {
      const { file, field, layers, prefix, path } = ownerOf(checked, match.path);
      const isChance = match.field.type === 'chance';
      const value = isChance ? formatPercent(Number(override.value)) : override.value;
      const inherited = (at: KeyPath) => lookUp(field, layers, at).value;
      const write = planWrite(field, layers[0] ?? {}, { path, value }, inherited);
      const text = texts.get(file) ?? textOf(files.get(file)) ?? '';
      texts.set(file, setValue(text, [...prefix, ...write.path], write.value));
    }
  return texts;
}

/**
 * Makes the game on `difficulty` what it is with the overrides. They go into that difficulty if it
 * is not the default, or if it has a say in the same values. @throws EditError
 */
export function writeValues(
  files: Files,
  checked: Checked,
  overrides: Override[],
  difficulty: string,
): Texts {
  const wanted = resolveContent(checked.bundle, { difficulty, overrides });
  const ways = [
    () => intoDefinitions(files, checked, overrides),
    () => intoDifficulty(files, checked, { overrides, difficulty }),
  ];
  let fault = new EditError('The value cannot be written so that it holds. Edit the text instead.');
  for (const way of difficulty === defaultDifficulty(checked.bundle) ? ways : ways.toReversed())
    try {
      const texts = way();
      if (playsAs(files, texts, difficulty, wanted)) return texts;
    } catch (error) {
      if (!(error instanceof EditError)) throw error;
      fault = error;
    }
  throw fault;
}
