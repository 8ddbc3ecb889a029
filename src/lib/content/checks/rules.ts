// What can be wrong with rules once inheritance is known: dialogues, equipment, stats and disguises.
import type { Content } from '../../engine';
import { dataAt, type DataMap, type KeyPath } from '../../model/data';
import type { DialogueLine, NpcDefinition } from '../../model/definitions/characters';
import type { HeroDefinition } from '../../model/definitions/creatures';
import {
  EQUIPMENT_TRIGGERS,
  isEquipment,
  type ItemDefinition,
} from '../../model/definitions/items';
import { STAT_NAME } from '../../model/formula/names';
import { mentionsIn } from '../../model/formula/tokens';
import { didYouMean } from '../../model/suggest';
import type { Catalog } from '../catalog';
import { isError, type Finding, type Problem } from '../problem';
import type { Definition } from '../unit';

const unnameable = (stat: string): string =>
  `Dice could not name "${stat}". A stat is one word of letters, digits and _.`;

function sharedIds(entries: readonly { id?: string }[], list: KeyPath): Finding[] {
  return entries.flatMap(({ id }, index) =>
    id !== undefined && entries.findIndex((other) => other.id === id) < index
      ? { path: [...list, index, 'id'], message: `Another entry here has the id "${id}" already.` }
      : [],
  );
}

/** The indexes of the lines that a talk can open with: those up to the first with no conditions. */
export function openingsOf(lines: readonly DialogueLine[]): number[] {
  const last = lines.findIndex((line) => line.if.length === 0);
  return [...lines.keys()].filter((index) => last < 0 || index <= last);
}

function dialogueFindings(lines: DialogueLine[]): Finding[] {
  const ids = lines.flatMap(({ id }) => id ?? []);
  const lost = lines.flatMap(({ choices }, index) =>
    choices.flatMap(({ goto }, at) =>
      goto === undefined || ids.includes(goto)
        ? []
        : {
            path: ['dialogue', index, 'choices', at, 'goto'],
            message: `This dialogue has no line "${goto}".${didYouMean(goto, ids)}`,
          },
    ),
  );
  const faults = [...sharedIds(lines, ['dialogue']), ...lost];
  if (faults.length > 0) return faults;
  const reached = new Set(openingsOf(lines));
  for (const index of reached) {
    for (const { goto } of lines[index]!.choices)
      if (goto !== undefined) reached.add(lines.findIndex(({ id }) => id === goto));
  }
  const never =
    'This line is never said: no choice leads to it, and an earlier line always opens the talk.';
  return [...lines.keys()]
    .filter((index) => !reached.has(index))
    .map((index) => ({
      path: ['dialogue', index],
      severity: 'warning',
      message: lines[index]!.if.length > 0 ? `${never} Move it to the top.` : never,
    }));
}

function idleTime(item: ItemDefinition): Finding[] {
  const message = '"time" is for the blows of whoever wears it, and this item has no "slot".';
  return item.time !== undefined && !isEquipment(item)
    ? [{ path: ['time'], atKey: true, severity: 'warning', message }]
    : [];
}

/** A roll can read only the stats that are written before its own. */
function statFindings({ stats }: ItemDefinition): Finding[] {
  const ids = Object.keys(stats);
  return Object.entries(stats).flatMap(([id, written], index): Finding | [] => {
    const path = ['stats', id];
    if (!STAT_NAME.test(id)) return { path, atKey: true, message: unnameable(id) };
    const later = mentionsIn(String(written)).find(
      (one) => one.owner === 'item' && ids.indexOf(one.id) >= index,
    );
    return later
      ? { path, message: `"${later.id}" has not been rolled yet. Write it above "${id}".` }
      : [];
  });
}

function itemFindings(item: ItemDefinition): Finding[] {
  return item.rules.flatMap(({ on }, index) => {
    const isIdle = !isEquipment(item) ? EQUIPMENT_TRIGGERS.includes(on) : on === 'use';
    const cause = !isEquipment(item)
      ? `"${on}" is for equipment, and this item has no "slot"`
      : 'using equipment puts it on. Say "equip"';
    return isIdle
      ? {
          path: ['rules', index, 'on'],
          severity: 'warning',
          message: `This rule can never fire: ${cause}.`,
        }
      : [];
  });
}

function findingsOf({ kind }: Definition, resolved: unknown): Finding[] {
  if (kind === 'npcs') return dialogueFindings((resolved as NpcDefinition).dialogue);
  if (kind === 'heroes') return sharedIds((resolved as HeroDefinition).abilities, ['abilities']);
  const item = resolved as ItemDefinition;
  return kind === 'items' ? [...itemFindings(item), ...idleTime(item), ...statFindings(item)] : [];
}

/** What a definition only inherits is reported where that is written. */
export const ruleFindings = (definition: Definition, resolved: DataMap): Finding[] =>
  findingsOf(definition, resolved).filter(
    ({ path }) => dataAt(definition.value, path.slice(0, 1)) !== undefined,
  );

function gameFindings({ stats, disguises, items, hero, experience }: Content): Finding[] {
  const ofStats = Object.entries(stats).flatMap(([name, { min, max = min }]): Finding | [] => {
    const path = ['stats', name];
    if (!STAT_NAME.test(name)) {
      return {
        path,
        atKey: true,
        message: unnameable(name),
      };
    }
    return min > max
      ? { path: [...path, 'max'], message: `"max" (${max}) is less than "min" (${min}).` }
      : [];
  });
  const ofDisguises = Object.entries(disguises).flatMap(([name, looks]): Finding | [] => {
    const count = Object.values(items).filter(({ disguise }) => disguise === name).length;
    const message = `${count} items are disguised as "${name}", which has looks for only ${looks.length}.`;
    return count > looks.length ? { path: ['disguises', name], severity: 'warning', message } : [];
  });
  return [
    ...ofStats,
    ...ofDisguises,
    ...sharedIds(experience.choices, ['experience', 'choices']),
    ...sharedIds(hero.abilities, ['hero', 'abilities']),
  ];
}

export const gameRuleProblems = ({ game }: Catalog, content: Content): Problem[] =>
  game.problems.some(isError) ? [] : gameFindings(content).map(game.place);
