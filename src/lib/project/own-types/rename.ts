// Gives an own field or an enum's value another name, with all its uses.
import { textOf } from '../../content/files';
import { fieldFault } from '../../content/types/names';
import { ownColumnsOf } from '../../content/types/formulas';
import { own } from '../../model/data';
import { isKindOf } from '../../model/format';
import { STAT_NAME, variableOf } from '../../model/formula/names';
import { ownPart, type Name } from '../../model/names';
import { CREATURE_KINDS, isOwnNumber } from '../../model/own-types';
import type { Mention } from '../rename/mention';
import type { Searched } from '../rename/usages';
import { enumOf, ownFieldAt } from './lookup';

export const isOwnName = ({ to }: Name): boolean => to === 'ownFields' || to === 'ownValues';

/** Why a field cannot be called `key`. `owner` is what it is a field of, such as `kinds.recipes`. */
export function newFieldFault(
  { catalog: { format } }: Searched,
  owner: string,
  key: string,
): string | undefined {
  const [section, kind = '', ...within] = owner.split('.');
  const base = format.own?.base ?? format;
  const home =
    within.length > 0
      ? 'map'
      : section === 'objects'
        ? 'object'
        : (own(base.kinds, kind) ?? 'kind');
  const isColumn =
    typeof home !== 'string' || home === 'kind'
      ? Object.hasOwn(ownColumnsOf(format, kind), key)
      : false;
  if (key === '') return 'Give it a name.';
  if (isColumn || ownFieldAt(format, `${owner}.${key}`))
    return `There is a field "${key}" already.`;
  return fieldFault(key, home);
}

export function ownRenameFault(project: Searched, name: Name, wanted: string): string | undefined {
  if (name.to === 'ownFields') {
    const owner = name.id.slice(0, name.id.lastIndexOf('.'));
    return wanted === ownPart(name) ? undefined : newFieldFault(project, owner, wanted);
  }
  const { declared, value } = enumOf(project.catalog.format, name.id) ?? {};
  const rival = declared?.field.values?.find(
    (one) => one !== value && one.toLowerCase() === wanted.toLowerCase(),
  );
  return rival === undefined ? undefined : `There is a value "${rival}" already.`;
}

/** The id that a name has once its own part is `wanted`. */
export function renamedId({ catalog }: Searched, name: Name, wanted: string): string {
  const old =
    name.to === 'ownValues' ? (enumOf(catalog.format, name.id)?.value ?? '') : ownPart(name);
  return name.id.slice(0, name.id.length - old.length) + wanted;
}

/**
 * Whether a name in a formula of play reads this own field. It gives a reason in place of an answer
 * where that hangs on who is read.
 */
export function readsField(
  { files, catalog }: Searched,
  name: Name,
  mention: Mention,
): boolean | string {
  const { format } = catalog;
  const [section, kind = '', key, inner] = name.id.split('.');
  if (!mention.isInFormula || mention.id !== key || inner !== undefined || !isKindOf(format, kind))
    return false;
  if (name.to !== 'ownFields' || !isOwnNumber(format.kinds[kind].fields[key])) return false;
  if (section === 'kinds') return mention.to === 'stats' && mention.owner.startsWith(`${kind}.`);
  if (
    mention.to !== (kind === 'items' ? 'itemStats' : 'stats') ||
    catalog.idsOf(mention.to).includes(key)
  )
    return false;
  if (kind === 'items') return true;
  const before =
    textOf(files.get(mention.file))?.slice(Math.max(0, mention.start - 6), mention.start) ?? '';
  const hasOwner = before.endsWith('.');
  const isBuiltIn = variableOf(hasOwner ? 'self' : undefined, key).builtIn !== undefined;
  const holders = CREATURE_KINDS.filter((one) => isOwnNumber(format.kinds[one].fields[key]));
  if (!holders.some((one) => one === kind) || (isBuiltIn && !hasOwner)) return false;
  if (before.endsWith('hero.')) return kind === 'heroes';
  const isOfOwner =
    (!hasOwner || before.endsWith('self.')) &&
    holders.some((one) => mention.owner.startsWith(`${one}.`));
  if (isOfOwner) return mention.owner.startsWith(`${kind}.`);
  return isBuiltIn || holders.length > 1
    ? `This formula's "${key}" may be that of the ${kind}, or another. Change it yourself first.`
    : true;
}

export const formulaFault = (wanted: string, { file }: Mention): string | undefined =>
  STAT_NAME.test(wanted)
    ? undefined
    : `A formula in ${file} reads this field, and could not name "${wanted}". Use letters, digits and _.`;
