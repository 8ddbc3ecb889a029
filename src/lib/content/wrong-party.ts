// Parts that are aimed at, or ask about, someone who cannot be meant.
import { FORMAT } from '../engine';
import { dataAt, own, type Data, type KeyPath } from '../model/data';
import type { Field } from '../model/fields';
import { olderNameOf, walk, type Place } from '../model/walk';
import { nameOfPart } from '../play/sentence';
import type { Finding } from './problem';

const { vocabulary } = FORMAT;

interface Aim {
  part: string;
  isEffect: boolean;
  /** The field that says whom. */
  key: string;
  whom: Data;
  isWritten: boolean;
  path: KeyPath;
}

/** Every part within a value that has a party to touch or to ask about. */
function aimsIn({ field: outer, value: whole, path: start }: Place): Aim[] {
  const aims: Aim[] = [];
  const visit = ({ field, value, path }: Place): void => {
    // A `where` has parties of its own.
    if (field.type !== 'part' || path.slice(start.length).includes('where')) return;
    const part = nameOfPart(value);
    const { fields = {}, shorthand } = own(vocabulary[field.family], part) ?? {};
    for (const [key, child] of Object.entries<Field>(fields)) {
      if (child.type !== 'choice' || !child.options.includes('self') || child.replacedBy) continue;
      const lone = dataAt(value, [part]);
      const written =
        key === shorthand && typeof lone === 'string'
          ? lone
          : (dataAt(lone, [olderNameOf(fields, key) ?? key]) ?? dataAt(lone, [key]));
      const whom = written ?? child.default!;
      const isWritten = written !== undefined;
      aims.push({ part, isEffect: field.family === 'effect', key, whom, isWritten, path });
    }
  };
  walk(outer, whole, vocabulary, visit, start);
  return aims;
}

const SOLITARY: readonly Data[] = [
  'turn',
  'start',
  'end',
  'enter',
  'leave',
  'pickup',
  'drop',
  'equip',
  'unequip',
  'levelUp',
];

function faultInRule(on: Data, { part, isEffect, key, whom }: Aim): string | undefined {
  if (whom === 'other' && SOLITARY.includes(on))
    return `"${part}" needs the other party here, and "${on}" has none. Say whom with "${key}".`;
  if (on === 'kill' && isEffect && (whom === 'other' || whom === 'target'))
    return `"${part}" does nothing here, because the other is dead by then. Say whom with "${key}".`;
  if (on !== 'death' || whom !== 'self' || !isEffect) return undefined;
  const advice = ['transform', 'split'].includes(part)
    ? 'Use "on: dying" to let it live on, or "summon" to leave monsters in its place.'
    : 'Say "to: other" for its killer, or "to: hero".';
  return `"${part}" does nothing here, because self is dead by then. ${advice}`;
}

/** In a talk or a trade these are nearly always meant for the hero, yet they default to self. */
const FOR_THE_HERO = ['heal', 'cure', 'change', 'hp', 'is', 'stat'];

function faultInTalk({ part, key, isWritten }: Aim): string | undefined {
  return isWritten || !FOR_THE_HERO.includes(part)
    ? undefined
    : `"${part}" is about the character here, not the hero. Say "${key}: hero", or "${key}: self" if that is meant.`;
}

function judgeOf({ field, value }: Place): ((aim: Aim) => string | undefined) | undefined {
  if (field.type !== 'record') return undefined;
  const on = dataAt(value, ['on']) ?? null;
  if (field.noun === 'line' || field.noun === 'trade' || on === 'talk') return faultInTalk;
  if (field.noun === 'trap') return (aim) => faultInRule('enter', aim);
  return field.noun === 'rule' ? (aim) => faultInRule(on, aim) : undefined;
}

export function wrongParties(place: Place): Finding[] {
  const judge = judgeOf(place);
  if (!judge) return [];
  return aimsIn(place).flatMap((aim) => {
    const message = judge(aim);
    return message ? { path: aim.path, severity: 'warning', message } : [];
  });
}
