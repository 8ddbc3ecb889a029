// What the hero can do with a thing on a map, and what walking over it sets off.
import type { Game } from '../../engine';
import type { PartUse } from '../../engine/core/part';
import type { MapObject } from '../../model/level-map';
import { carrying, clause, giving, required, rulesOn, type Clause } from './clauses';
import { ofCharacter, ofMonster } from './creature-deeds';
import type { Deed } from './deeds';
import { doneFact } from './facts';
import { keyOfSpot, type Spot } from './floors';
import { ALL, happenings, ofRules } from './happenings';

/** What a lever or a plate does as it goes on or off. */
const switching = (
  { flag, opens }: MapObject<'lever' | 'plate'>,
  isOn: boolean,
  how: string,
): PartUse[] => [
  ...(flag === undefined ? [] : [{ flag: { name: flag, value: isOn } }]),
  ...(opens === undefined ? [] : [{ open: { door: opens, how } }]),
];

export function ofObject(game: Game, spot: Spot): Deed[] {
  const { site, object } = spot;
  const [id, owner] = [keyOfSpot(spot), `levels.${site.level.id}`];
  const once = { id, ...spot, done: doneFact(id) };
  const used = 'rules' in object ? rulesOn(object.rules, ['use'], id) : [];
  switch (object.class) {
    case 'item':
      return [
        {
          verb: 'take',
          ...once,
          clauses: [clause(id, giving(Array<string>(object.count).fill(object.ref)))],
        },
      ];
    case 'monster':
      return ofMonster(game, { site, object });
    case 'npc':
      return ofCharacter(game, { site, object });
    case 'chest':
      return [
        {
          verb: 'work',
          ...once,
          clauses: [
            required(
              id,
              giving(object.items),
              carrying(object.key === undefined ? [] : [object.key]),
            ),
            ...used,
          ],
        },
      ];
    case 'stash': {
      const first: Deed = {
        verb: 'work',
        ...once,
        clauses: [clause(id, giving(object.items)), ...used],
      };
      return object.breaks
        ? [first]
        : [first, { verb: 'work', id: `${id} again`, ...spot, clauses: used }];
    }
    case 'lever': {
      const pulled = { name: `pulled ${id}` };
      return [true, false].map((isOn): Deed => {
        const stands: PartUse = isOn ? { not: { of: [{ flag: pulled }] } } : { flag: pulled };
        const effects = [
          ...(object.flag === undefined ? [] : [{ flag: { ...pulled, value: isOn } }]),
          ...switching(object, isOn, 'toggle'),
        ];
        return {
          verb: 'work',
          id: `${id} ${isOn}`,
          ...spot,
          clauses: [required(id, effects, [stands]), ...used],
        };
      });
    }
    case 'plate':
      return [
        ...happenings(
          owner,
          [true, false].map((isOn) =>
            clause(`${id} ${isOn}`, switching(object, isOn, isOn ? 'open' : 'shut')),
          ),
          { site },
        ).map((deed, index) => ({
          ...deed,
          how: `${index === 0 ? 'hold down' : 'let up'} the plate at ${object.x}, ${object.y}`,
        })),
        ...ofRules(owner, object.rules, ALL, spot),
      ];
    case 'goal':
      return object.needs.length === 0
        ? []
        : [
            {
              verb: 'deliver',
              id,
              ...spot,
              clauses: [required(id, ['win'], carrying(object.needs))],
            },
          ];
    case 'area':
      return [{ verb: 'linger', id, ...spot, clauses: rulesOn(object.rules, ['turn'], id) }];
    default:
      return [];
  }
}

/** The rules that run as the hero walks onto something, or off it. */
export function triggersOf(spot: Spot, trigger: 'enter' | 'leave'): Clause[] {
  const [{ object }, key] = [spot, keyOfSpot(spot)];
  if (object.class === 'trap')
    return trigger === 'enter' ? [clause(key, object.do, object.once ? ['once'] : [])] : [];
  return object.class === 'area' ? rulesOn(object.rules, [trigger], key) : [];
}
