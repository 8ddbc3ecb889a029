// What the hero can do in a game, apart from walking.
import type { Game } from '../../engine/game';
import type { PartUse } from '../../engine/rules/part';
import { isEquipment } from '../../model/definitions/items';
import type { MapObject } from '../../model/level-map';
import {
  ANYONE,
  carrying,
  clause,
  giving,
  required,
  rulesOn,
  taking,
  type Clause,
} from './clauses';
import { ofCharacter, ofMonster } from './creature-deeds';
import { doneFact } from './facts';
import { keyOfSpot, type Site, type Spot } from './floors';
import { ALL, except, happenings, ofBehavior, ofRules } from './happenings';

export type Doing =
  | { verb: 'take' | 'beat' | 'work' | 'deliver' | 'linger' }
  | { verb: 'talk'; answers: string[] }
  | { verb: 'trade'; index: number }
  | { verb: 'use'; item: string }
  /** A rule that may fire, with no plain way to set it off. `owner` is its path. */
  | { verb: 'happen'; owner: string };

export type Deed = Doing & {
  id: string;
  /** With neither, it can be done anywhere. */
  site?: Site;
  object?: MapObject;
  clauses: Clause[];
  /** The fact that marks it as done, if it can be done only once. */
  done?: string;
  /** Set if all that it may do is beyond the prover. */
  beyond?: string;
};

/** What a lever or a plate does as it goes on or off. */
const switching = (
  { flag, opens }: MapObject<'lever' | 'plate'>,
  isOn: boolean,
  how: string,
): PartUse[] => [
  ...(flag === undefined ? [] : [{ flag: { name: flag, value: isOn } }]),
  ...(opens === undefined ? [] : [{ open: { door: opens, how } }]),
];

function ofObject(game: Game, spot: Spot): Deed[] {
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
        ),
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

function ofSite(game: Game, site: Site): Deed[] {
  const { level, map } = site;
  const met = level.encounters.table.flatMap(({ party }) => party);
  const grounds = [...new Set(site.terrain.ground.values())];
  return [
    ...map.objects.flatMap((object) => ofObject(game, { site, object })),
    {
      verb: 'linger',
      id: site.key,
      site,
      clauses: rulesOn(level.rules, ['turn'], `level ${level.id}`),
    },
    ...met.flatMap((ref, index) =>
      happenings(
        `levels.${level.id}`,
        [clause(`${site.key} met ${index}`, [{ battle: { party: [ref] } }])],
        { site },
      ),
    ),
    ...grounds.flatMap((ref) =>
      ofRules(`terrain.${ref}`, game.content.terrain[ref]!.rules, ALL, { site }),
    ),
  ];
}

function ofItem({ content }: Game, item: string): Deed[] {
  const definition = content.items[item]!;
  const [owner, { rules, charges, range }] = [`items.${item}`, definition];
  const held = required(owner, [], carrying([item]));
  const others = ofRules(owner, rules, except('pickup', 'use')).map((deed) => ({
    ...deed,
    clauses: [held, ...deed.clauses],
  }));
  const used = isEquipment(definition) ? [] : rulesOn(rules, ['use'], owner);
  if (used.length === 0) return others;
  // Charges and aim are not followed, so one that has either may or may not be used up, and may touch anyone.
  const isPlain = charges === 1 && range === undefined;
  const spent: Deed = {
    verb: 'use',
    item,
    id: owner,
    clauses: [held, clause(owner, taking([item])), ...used],
  };
  return [
    ...others,
    ...(isPlain
      ? [spent]
      : happenings(owner, used).map((deed) => ({
          ...deed,
          clauses: [held, { ...deed.clauses[0]!, parties: ANYONE }],
        }))),
  ];
}

export function deedsOf(game: Game, sites: readonly Site[]): Deed[] {
  const { content } = game;
  const hero = game.heroOf(game.options.hero ?? '');
  const unplaced = (owner: string, uses: readonly { if?: PartUse[]; do: PartUse[] }[]): Deed[] =>
    happenings(
      owner,
      uses.map((use, index) => clause(`${owner} ${index}`, use.do, use.if, ANYONE)),
    );
  return [
    ...sites.flatMap((site) => ofSite(game, site)),
    ...Object.keys(content.items).flatMap((item) => ofItem(game, item)),
    {
      verb: 'linger',
      id: 'game',
      clauses: [
        ...rulesOn(content.rules, ['turn'], 'game'),
        ...rulesOn(hero.rules, ['turn'], 'hero'),
      ],
    },
    ...ofRules('hero', hero.rules, except('start', 'turn')),
    ...unplaced('hero.abilities', hero.abilities),
    ...unplaced('experience.choices', content.experience.choices),
    ...Object.entries(content.statuses).flatMap(([id, { rules, behavior }]) => [
      ...ofRules(`statuses.${id}`, rules, ALL),
      ...ofBehavior(`statuses.${id}`, behavior),
    ]),
    ...Object.entries(content.moves).flatMap(([id, move]) =>
      unplaced(`moves.${id}`, [{ do: move.do }, ...move.instead]),
    ),
  ];
}

/** The rules that run as the hero walks onto something, or off it. */
export function triggersOf(spot: Spot, trigger: 'enter' | 'leave'): Clause[] {
  const [{ object }, key] = [spot, keyOfSpot(spot)];
  if (object.class === 'trap')
    return trigger === 'enter' ? [clause(key, object.do, object.once ? ['once'] : [])] : [];
  return object.class === 'area' ? rulesOn(object.rules, [trigger], key) : [];
}
