// What can be done about a problem at one stroke.
import { textFile } from '../content/encoding';
import { textOf, type ProjectFile } from '../content/files';
import { misreading } from '../content/misreading';
import { lineStarts, type Problem } from '../content/problem';
import { isDefinition, type Unit, type YamlUnit } from '../content/unit';
import { idFault } from '../content/yaml-units';
import { dataAt, type KeyPath } from '../model/data';
import { isKindOf } from '../model/format';
import { memoize } from '../model/memoize';
import { closest } from '../model/suggest';
import { nounFor } from '../schema/describe';
import { SAME_ID } from '../tiled/edit/renumber';
import { baseName } from './documents';
import { editsToDefine, missingOnMaps } from './missing-definitions';
import { unusedName, unusedPath } from './names';
import { homeOf, typesPathOf, withDeclared, writtenForm } from './own-types/declare';
import { guessField } from './own-types/guess';
import { newFieldFault } from './own-types/rename';
import type { Searched } from './rename/usages';
import { renumberProject, resizeToMend } from './sheets/resize';
import { moveEntry, removeValue, setValue } from './yaml/edit';
import { printKey, Verbatim } from './yaml/print';

export interface Fix {
  label: string;
  /** @throws EditError */
  edits(): [path: string, content: string | ProjectFile | null][];
}

interface Case extends Searched {
  problem: Problem;
  unit: Unit | undefined;
  /** Where the unit's paths start in its file, if that is YAML. */
  root: KeyPath | undefined;
}

/** How far past a problem's place the word at fault may stand, as in a Tiled property. */
const REACH = 400;

const inFile = (
  { files }: Case,
  file: string,
  label: string,
  change: (text: string) => string,
): Fix => ({
  label,
  edits: () => [[file, change(textOf(files.get(file)) ?? '')]],
});

const linesOf = memoize((file: ProjectFile) => lineStarts(textOf(file) ?? ''));

const offsetOf = ({ files, problem: { file, line, column } }: Case): number =>
  linesOf(files.get(file)!)[line - 1]! + column - 1;

/** Puts `meant` in place of the first `word` that stands by itself at the problem's place. */
function respelling(at: Case, word: string, meant: string, label = `Change to ${meant}`): Fix | [] {
  const { file } = at.problem;
  const from = offsetOf(at);
  const near = textOf(at.files.get(file))?.slice(from, from + REACH) ?? '';
  const escaped = word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  const index = near.search(new RegExp(String.raw`(?<![\p{L}\d_])${escaped}(?![\p{L}\d_])`, 'u'));
  const start = from + index;
  const change = (text: string) => text.slice(0, start) + meant + text.slice(start + word.length);
  return index < 0 ? [] : inFile(at, file, label, change);
}

/** Every check words its guess through `didYouMean`, so none needs a fix of its own. */
function slip(at: Case): Fix | [] {
  const [, said = '', meant] = /^(.*) Did you mean "([^"]+)"\?/s.exec(at.problem.message) ?? [];
  const words = [...said.matchAll(/"([^"]+)"/g)].map((match) => match[1]!);
  const isSlip = (word: string): boolean => word !== meant && closest(word, [meant!]) !== undefined;
  const word = meant && words.findLast(isSlip);
  return word ? respelling(at, word, meant) : [];
}

/** Messages that spell out the value to write: 85%, [torch], 1.5. */
function spelledOut(at: Case): Fix | [] {
  const { message, path, file } = at.problem;
  const [, value] = /(?:Did you mean|comma: write) ([\d[+-].*)[?.]$/.exec(message) ?? [];
  if (!value || !at.root || !path) return [];
  const change = (text: string) => setValue(text, [...at.root!, ...path], new Verbatim(value));
  return inFile(at, file, `Change to ${value}`, change);
}

function missingSpace(at: Case): Fix | [] {
  const [, key] = /"(\w+:)\S.* Put a space after the colon/.exec(at.problem.message) ?? [];
  if (!key) return [];
  const start = offsetOf(at) + key.length;
  const change = (text: string) => `${text.slice(0, start)} ${text.slice(start)}`;
  const isThere = textOf(at.files.get(at.problem.file))!.endsWith(key, start);
  return isThere ? inFile(at, at.problem.file, 'Add the space', change) : [];
}

function missingDefinition(at: Case): Fix[] {
  const { catalog, problem, unit } = at;
  return (unit?.references ?? []).flatMap(({ to, id, path }) => {
    const isThis = path.join() === problem.path?.join() && problem.message.includes(`"${id}"`);
    if (!isThis || idFault(id) || !(isKindOf(catalog.format, to) || to === 'stats')) return [];
    if (catalog.idsOf(to).includes(id)) return [];
    const label = `Create the ${nounFor(catalog.format, to)} ${id}`;
    if (!isKindOf(catalog.format, to))
      return inFile(at, catalog.game.file, label, (text) => setValue(text, [to, id], {}));
    const one = { label, edits: () => editsToDefine(at, [{ kind: to, id }], [problem.file]) };
    const all = catalog.maps.has(problem.file) ? missingOnMaps(catalog) : [];
    const ofAll = `Create all ${all.length} that the maps name and no file defines`;
    return all.length > 1 ? [one, { label: ofAll, edits: () => editsToDefine(at, all) }] : one;
  });
}

/** The type is guessed from every definition of the kind that has this key. */
function ownField(at: Case): Fix | [] {
  const {
    catalog,
    problem: { message, path = [] },
    unit,
  } = at;
  const [key, inner] = path.map(String);
  if (!unit || !isDefinition(unit) || key === undefined || inner !== undefined) return [];
  const home = homeOf(at, unit.kind);
  const isForeign = !catalog.types && at.files.has(typesPathOf(at));
  if (
    !/ is not an? .* field\./.test(message) ||
    isForeign ||
    newFieldFault(at, home.join('.'), key)
  )
    return [];
  return inFile(at, typesPathOf(at), 'Add it as a field', (text) => {
    const values = catalog.shelves[unit.kind].all.map(
      ({ written }) => dataAt(written, [key]) ?? null,
    );
    return withDeclared(text, [...home, key], writtenForm(guessField(catalog, values)));
  });
}

function removal(at: Case): Fix | [] {
  const { message, path, file } = at.problem;
  const isIdle = /^Nothing uses |is not an? .* field\.|does not belong here| matches nothing/.test(
    message,
  );
  if (!isIdle || !at.root || !path || dataAt((at.unit as YamlUnit).written, path) === undefined)
    return [];
  const whole = [...at.root, ...path];
  const label = `${path.length > 0 ? 'Remove' : 'Delete the unused'} ${whole.at(-1)}`;
  return inFile(at, file, label, (text) => removeValue(text, whole));
}

function suggestedField(at: Case): Fix | [] {
  const { message, path, file } = at.problem;
  const [, key, value] = /give it "(\w+): (\w+)"/.exec(message) ?? [];
  if (!key || !at.root || path?.length) return [];
  const change = (text: string) => setValue(text, [...at.root!, key], new Verbatim(value!));
  return inFile(at, file, `Add ${key}: ${value}`, change);
}

function tooLate(at: Case): Fix | [] {
  const { message, path = [], file } = at.problem;
  const [list, index] = path;
  if (!message.endsWith(' Move it to the top.') || !at.root) return [];
  if (dataAt((at.unit as YamlUnit).written, path) === undefined) return [];
  const change = (text: string) => moveEntry(text, [...at.root!, list!], Number(index), 0);
  return inFile(at, file, 'Move it to the top', change);
}

function secondId(at: Case): Fix | [] {
  const { catalog } = at;
  const [kind = '', id = ''] = at.problem.owner?.split('.') ?? [];
  if (!isKindOf(catalog.format, kind) || !at.problem.message.includes('is defined twice'))
    return [];
  const unused = unusedName(id, catalog.idsOf(kind));
  return respelling(at, id, printKey(unused), `Call this one ${unused}`);
}

function strayFile({ files, problem: { file, message } }: Case): Fix | [] {
  const [, folder] = /Move it into (\w+\/)\.$/.exec(message) ?? [];
  if (!folder) return [];
  const path = unusedPath(folder + baseName(file), [...files.keys()]);
  return {
    label: `Move to ${path}`,
    edits: () => [
      [path, files.get(file)!],
      [file, null],
    ],
  };
}

function strayBytes({ files, problem: { file, message } }: Case): Fix | [] {
  const damaged = files.get(file);
  const fault = damaged && 'text' in damaged && misreading(damaged);
  if (!fault || fault.message !== message || fault.mended === undefined) return [];
  const mended = textFile(fault.mended);
  return { label: 'Read as UTF-8, with \ufffd for what is not', edits: () => [[file, mended]] };
}

/** Only the designer knows whether the maps were drawn before the picture changed, or since. */
function resizedSheet(at: Case): Fix[] {
  const { file, message } = at.problem;
  const resize = message.includes(' tiles wide, ') && resizeToMend(at, message, file);
  if (!resize) return [];
  return [
    { label: 'Renumber the tileset and its maps', edits: () => [...renumberProject(at, [resize])] },
    {
      label: 'Keep the numbers: the maps look right',
      edits: () => [...renumberProject(at, [{ ...resize, newId: SAME_ID }])],
    },
  ];
}

const FIXERS = [
  resizedSheet,
  strayBytes,
  slip,
  spelledOut,
  missingSpace,
  missingDefinition,
  suggestedField,
  tooLate,
  secondId,
  ownField,
  removal,
  strayFile,
];

/** The likeliest first. */
export function fixesFor({ files, catalog }: Searched, problem: Problem): Fix[] {
  if (!files.has(problem.file)) return [];
  const [kind = '', id = ''] = problem.owner?.split('.') ?? [];
  const definition = isKindOf(catalog.format, kind) ? catalog.ofKind(kind).get(id) : undefined;
  const owner = definition ?? catalog.maps.get(problem.file) ?? catalog.game;
  const unit = owner.file === problem.file && owner.owner === problem.owner ? owner : undefined;
  const root = unit === catalog.game ? [] : unit && definition && [id];
  return FIXERS.flatMap((fixer) => fixer({ files, catalog, problem, unit, root }));
}
