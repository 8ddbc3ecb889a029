// Whether everything that a player can pick, a difficulty or a setting, makes a playable game.
import { FORMAT, resolveContent, type Content } from '../../engine';
import { suppliesOf } from '../../generate/plan';
import type { Bundle, Choices, Override } from '../../model/bundle';
import { mapValues, type Data, type DataMap, type KeyPath } from '../../model/data';
import type { SettingDefinition } from '../../model/definitions/game';
import { splitPath } from '../../model/paths';
import { difficultiesOf } from '../../model/resolve';
import type { Catalog } from '../catalog';
import { isError, type Finding, type Problem } from '../problem';
import type { Reference } from '../validate';
import { levelProblems } from './levels';
import { checkOverride, matchesOf } from './overrides';

export interface CheckedChoices {
  problems: Problem[];
  references: Reference[];
  /** The game's difficulties without their faulty lines. */
  difficulties: Record<string, DataMap>;
  /** The ends and options of the sound settings. */
  extremes: Override[];
}

function offeredValues({ min, max, options }: SettingDefinition): [KeyPath, Data][] {
  const ends = Object.entries({ min, max }).filter(
    (end): end is [string, number] => end[1] !== undefined,
  );
  return [
    ...ends.map(([key, value]): [KeyPath, Data] => [[key], value]),
    ...options.map((value, index): [KeyPath, Data] => [['options', index], value]),
  ];
}

function settingShape(
  content: Content,
  { path, min, max, options }: SettingDefinition,
): Finding | undefined {
  if (min !== undefined && max !== undefined && min > max) {
    return { path: ['min'], message: `"min" (${min}) is more than "max" (${max}).` };
  }
  const type = matchesOf(content, splitPath(path))[0]?.field.type;
  const isSingle = !type || !['list', 'record', 'dictionary', 'part'].includes(type);
  if (isSingle || options.length > 0) return undefined;
  return {
    path: ['path'],
    message: `"${path}" is not a single value. Name one, or list "options".`,
  };
}

/** `content` has no difficulty applied. */
export function checkChoices(catalog: Catalog, content: Content): CheckedChoices {
  const result: CheckedChoices = { problems: [], references: [], difficulties: {}, extremes: [] };
  const report = (base: KeyPath, finding: Finding): number =>
    result.problems.push(catalog.game.place({ ...finding, path: [...base, ...finding.path] }));

  result.difficulties = mapValues(content.difficulties, (overrides, name) => {
    const sound = Object.entries(overrides).filter(([path, value]) => {
      const { findings, references } = checkOverride(catalog, content, { path, value });
      for (const finding of findings) report(['difficulties', name, path], finding);
      result.references.push(...references);
      return !findings.some(isError);
    });
    return Object.fromEntries(sound);
  });

  // A faulty setting was left out of `content`, so the indexes of the rest cannot be trusted.
  if (catalog.game.problems.some(({ path }) => path?.[0] === 'settings')) return result;
  content.settings.forEach((setting, index) => {
    const { path } = setting;
    const probe = checkOverride(catalog, content, { path, value: null });
    const badPath = probe.findings.find((finding) => finding.atKey && finding.path.length === 0);
    const fault = badPath
      ? { path: ['path'], message: badPath.message }
      : settingShape(content, setting);
    if (fault) return report(['settings', index], fault);
    result.references.push(...probe.references);
    for (const [at, value] of offeredValues(setting)) {
      const { findings, references } = checkOverride(catalog, content, { path, value });
      for (const finding of findings) report(['settings', index, ...at], finding);
      result.references.push(...references);
      if (findings.length === 0) result.extremes.push({ path, value });
    }
  });
  return result;
}

/** The problems of the levels under these choices. That takes only generators, and what a budget buys. */
export function problemsWith(catalog: Catalog, bundle: Bundle, choices: Choices): Problem[] {
  const { generators, monsters } = bundle.definitions;
  const slim = resolveContent({ ...bundle, definitions: { generators } }, choices);
  const hasBudget = Object.values(slim.generators).some(
    (one) => one.monsters.danger !== 0 || one.trends.some(({ path }) => path === 'monsters.danger'),
  );
  const content = hasBudget
    ? resolveContent({ ...bundle, definitions: { generators, monsters } }, choices)
    : slim;
  return levelProblems(catalog, content, suppliesOf(FORMAT, bundle, content));
}

/** Each problem once, under the first difficulty or setting that shows it. */
export function problemsAcrossChoices(
  catalog: Catalog,
  bundle: Bundle,
  extremes: Override[],
): Problem[] {
  const names = difficultiesOf(bundle);
  const cases: [string, Choices][] = [
    ['', {}],
    ...names.map((difficulty): [string, Choices] => [` (On "${difficulty}".)`, { difficulty }]),
    ...extremes.flatMap((override) =>
      names.map((difficulty): [string, Choices] => [
        ` (On "${difficulty}", with the setting ${override.path} at ${JSON.stringify(override.value)}.)`,
        { difficulty, overrides: [override] },
      ]),
    ),
  ];
  const found = new Map<string, Problem>();
  for (const [note, choices] of cases) {
    for (const problem of problemsWith(catalog, bundle, choices)) {
      const key = JSON.stringify([
        problem.owner,
        problem.path,
        problem.path?.length ? '' : problem.message,
      ]);
      // A player may choose to make a level endless; only errors are held against a choice.
      if (found.has(key) || (note && !isError(problem))) continue;
      found.set(key, { ...problem, message: problem.message + note });
    }
  }
  return [...found.values()];
}
