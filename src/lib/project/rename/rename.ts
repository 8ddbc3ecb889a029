// Gives an id, a flag, a level or a file another name wherever it is written, and nowhere else.
import { textFile } from '../../content/encoding';
import {
  IMPORTS_FILE,
  isGameFile,
  isStray,
  isYaml,
  kindOfFile,
  RENAMES_FILE,
  textOf,
  type Files,
  type ProjectFile,
} from '../../content/files';
import { positionsIn, type Problem } from '../../content/problem';
import { printRenames, recordedRenames } from '../../content/renames';
import { idFault } from '../../content/yaml-units';
import { dataAt } from '../../model/data';
import { isKindOf } from '../../model/format';
import { ITEM_VALUES, STAT_NAME } from '../../model/formula/names';
import { COUNTER_NAME } from '../../model/formula/tokens';
import { withRenaming, type Renaming } from '../../model/renames';
import { didYouMean } from '../../model/suggest';
import { nounFor } from '../../schema/describe';
import { withArticle } from '../../text/grammar';
import { leavesRoot } from '../../tiled';
import { withRenamedField, withRenamedValue } from '../csv/memory';
import { enumOf, ownNameIn } from '../own-types/lookup';
import {
  formulaFault,
  isOwnName,
  ownRenameFault,
  readsField,
  renamedId,
} from '../own-types/rename';
import { asDeclared, entryIds, listsLeadingTo } from './indirect';
import { ownPart, type Name } from '../../model/names';
import type { Mention, Search } from './mention';
import { nameOf } from '../../names/spans';
import { withNameRenamed } from './repeated-name';
import { inOrder, isSameName, mayHold, searchProject, type Searched } from './usages';

export interface Rename {
  /** The new name, as it is written. */
  name: Name;
  /** One transaction: by path, a file as it becomes, or `null` for one that has moved away. */
  edits: Map<string, ProjectFile | null>;
  mentions: Mention[];
}

/** Nothing was changed. `place` is where the cause lies, if it lies in a file. */
export class RenameError extends Error {
  constructor(
    message: string,
    readonly place?: Pick<Problem, 'file' | 'line' | 'column'>,
  ) {
    super(message);
  }
}

/** The path of an entry's list, with its last dot. For any other name, nothing. */
const listPart = (name: Name): string => name.id.slice(0, name.id.length - ownPart(name).length);

/** The names that a new one must differ from. */
function rivalsOf({ files, catalog }: Searched, name: Name): readonly string[] {
  if (name.to === 'files') return [...files.keys()];
  if (name.to === 'ownFields' || name.to === 'ownValues') return [];
  if (name.to !== 'entries') return catalog.idsOf(name.to);
  const [first = '', ...rest] = asDeclared(catalog, name).id.split('.').slice(0, -1);
  const list = isKindOf(catalog.format, first)
    ? dataAt(catalog.ofKind(first).get(rest[0] ?? '')?.value, rest.slice(1))
    : dataAt(catalog.game.value, [first, ...rest]);
  return entryIds(list);
}

const extensionOf = (path: string): string =>
  isYaml(path) ? '.yaml' : (/\.[^./]*$/.exec(path)?.[0].toLowerCase() ?? '');

function pathFault({ files, catalog }: Searched, from: string, to: string): string | undefined {
  const kind = kindOfFile(catalog.format, from);
  if (to === RENAMES_FILE) return `${to} is where renames are recorded.`;
  if (isGameFile(from) || from === RENAMES_FILE) return `${from} must keep its name.`;
  if (leavesRoot(to)) return `"${to}" is outside the project.`;
  if (/[:*?"<>|\p{Cc}]/u.test(to)) return 'A file’s name holds none of : * ? " < > |';
  if (isStray(to)) return `A file called "${to}" would be taken for litter, and not be read.`;
  if (extensionOf(to) !== extensionOf(from)) return `The name must end in "${extensionOf(from)}".`;
  if (kind && kindOfFile(catalog.format, to) !== kind)
    return `This file must stay within ${kind}/.`;
  // Windows and macOS take two paths that differ only in case for one.
  const clashes = (path: string): boolean => {
    const a = `${path.toLowerCase()}/`;
    const b = `${to.toLowerCase()}/`;
    return path !== from && (a.startsWith(b) || b.startsWith(a));
  };
  const rival = [...files.keys()].find(clashes);
  return rival && `There is a file "${rival}" already.`;
}

/** Why `name` cannot become `wanted`, as far as can be told without searching. */
export function renameFault(project: Searched, name: Name, wanted: string): string | undefined {
  const { catalog } = project;
  const { to, id } = nameOf(name.to, wanted);
  if (id === '') return 'Give a new name.';
  if (isOwnName(name)) return ownRenameFault(project, name, id);
  if (to === 'files') return pathFault(project, name.id, id);
  if ((to === 'stats' || to === 'itemStats') && !STAT_NAME.test(id))
    return `Dice could not name "${id}". A stat is one word of letters, digits and _.`;
  if (
    to === 'stats' &&
    id !== name.id &&
    catalog.usesOf(to, id).some(({ variable }) => variable?.builtIn) &&
    !catalog.has({ to, id })
  )
    return `A formula uses the built-in name "${id}", which a stat of that name would hide.`;
  if (to === 'itemStats' && ITEM_VALUES.includes(id))
    return `Every item has "item.${id}" already, which a stat of that name would hide.`;
  const isTaken = rivalsOf(project, name).includes(id) || (to === 'heroes' && id === 'hero');
  if (isTaken && id !== ownPart(name))
    return `There is ${withArticle(nounFor(catalog.format, to))} "${id}" already.`;
  return to === 'objects' ? undefined : idFault(id);
}

/** Text that may hold the name, and cannot be changed, stops its rename. */
export const refusing =
  (files: Files, { id }: Name): Search['doubt'] =>
  (file, offset, cause) => {
    const place = { file, ...positionsIn(textOf(files.get(file)) ?? '')(offset) };
    throw new RenameError(`"${id}" may be used here. ${cause}`, place);
  };

/** The project's record with one more rename. @throws RenameError */
function recordWith({ files, catalog }: Searched, old: Name, name: Name): Renaming[] {
  const { renames, problems } = recordedRenames(files, catalog.format);
  const [problem] = problems;
  if (problem) throw new RenameError(`The rename cannot be recorded. ${problem.message}`, problem);
  const lists = old.to === 'entries' && { in: listsLeadingTo(catalog, old) };
  return withRenaming(renames, { kind: old.to, from: ownPart(old), to: ownPart(name), ...lists });
}

/** imports.json, if a remembered sheet has to follow the rename. */
function importsAfter(
  { files, catalog }: Searched,
  old: Name,
  wanted: string,
): ProjectFile | undefined {
  const renamed = old.to === 'ownValues' ? enumOf(catalog.format, old.id) : undefined;
  const [section, kind = '', ...steps] = (renamed?.declared.name ?? old.id).split('.');
  if (section === 'objects') return undefined;
  return renamed
    ? withRenamedValue(files, kind, steps.join('.'), renamed.value, wanted)
    : withRenamedField(files, kind, steps.join('.'), steps.with(-1, wanted).join('.'));
}

/** No save holds such a name, so it is not recorded. */
function planOwnRename(project: Searched, old: Name, wanted: string): Rename {
  const { files, catalog } = project;
  if (!ownNameIn(catalog.format, old.id))
    throw new RenameError(`There is no ${nounFor(catalog.format, old.to)} "${old.id}".`);
  const fault = renameFault(project, old, wanted);
  if (fault) throw new RenameError(fault);
  const mentions: Mention[] = [];
  const doubt = refusing(files, old);
  const texts = searchProject(project, {
    mayBeIn: mayHold(old),
    doubt,
    visit(mention) {
      const isMeant = isSameName(mention, old) || readsField(project, old, mention);
      if (typeof isMeant === 'string') doubt(mention.file, mention.start, isMeant);
      if (!isMeant) return undefined;
      const unreadable = mention.isInFormula && formulaFault(wanted, mention);
      if (unreadable) throw new RenameError(unreadable);
      mentions.push(mention);
      return wanted;
    },
  });
  const edits: Rename['edits'] = new Map();
  for (const [path, text] of texts) edits.set(path, { ...files.get(path)!, text } as ProjectFile);
  const id = renamedId(project, old, wanted);
  const record = importsAfter(project, old, wanted);
  if (record) edits.set(IMPORTS_FILE, record);
  return { name: { ...old, id }, edits, mentions: inOrder(mentions) };
}

/** @throws RenameError */
export function planRename(project: Searched, given: Name, wanted: string): Rename {
  if (isOwnName(given)) return planOwnRename(project, given, wanted.trim().normalize('NFC'));
  const { files, catalog } = project;
  const old = asDeclared(project.catalog, nameOf(given.to, given.id));
  const name = nameOf(old.to, listPart(old) + wanted.trim());
  const mentions: Mention[] = [];
  const moves = new Map(old.to === 'files' ? [[old.id, name.id]] : []);
  const fault = renameFault(project, old, wanted);
  if (fault) throw new RenameError(fault);
  const renames = recordWith(project, old, name);
  const texts = searchProject(
    project,
    {
      version: { renames },
      mayBeIn: mayHold(old),
      visit: (mention) =>
        isSameName(mention, old) ? (mentions.push(mention), ownPart(name)) : undefined,
      doubt: refusing(files, old),
    },
    moves,
  );
  const exists =
    old.to === 'files'
      ? files.has(old.id)
      : mentions.some(({ isDeclaration }) => isDeclaration || old.to === 'flags');
  if (!exists) {
    const guess = didYouMean(ownPart(old), rivalsOf(project, old));
    throw new RenameError(`There is no ${nounFor(catalog.format, old.to)} "${old.id}".${guess}`);
  }

  const inFormula = name.to === 'flags' && mentions.find(({ isInFormula }) => isInFormula);
  if (inFormula && !COUNTER_NAME.test(name.id))
    throw new RenameError(
      `A formula in ${inFormula.file} reads this counter, and could not name "${name.id}". Use words of letters, digits and _, with hyphens between them.`,
    );

  const edits: Rename['edits'] = new Map();
  if (name.id === old.id) return { name, edits, mentions: [] };
  const unit = isKindOf(catalog.format, old.to) ? catalog.ofKind(old.to).get(old.id) : undefined;
  if (unit)
    texts.set(
      unit.file,
      withNameRenamed(texts.get(unit.file)!, unit.written ?? {}, old.id, name.id),
    );
  for (const [path, text] of texts) edits.set(path, { ...files.get(path)!, text } as ProjectFile);
  for (const [from, to] of moves)
    edits.set(to, edits.get(from) ?? files.get(from)!).set(from, null);
  edits.set(RENAMES_FILE, renames.length > 0 ? textFile(printRenames(renames)) : null);
  return { name, edits, mentions: inOrder(mentions) };
}
