// What the hero can do in a game, apart from walking.
import type { Game } from '../../engine/game';
import { parametersOf, partName } from '../../engine/rules/compile';
import type { PartUse } from '../../engine/rules/part';
import { newCreature } from '../../engine/state';
import { isEquipment } from '../../model/definitions/items';
import { TRIGGERS, type RuleDefinition, type Trigger } from '../../model/definitions/rules';
import type { MapObject } from '../../model/level-map';
import {
  affording,
  ANYONE,
  carrying,
  changing,
  clause,
  conversationsOf,
  FACING_HERO,
  giving,
  required,
  rulesOn,
  spoilsOf,
  taking,
  type Clause,
} from './clauses';
import { doneFact } from './facts';
import { keyOfSpot, type Site, type Spot } from './floors';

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

export const statsAt = (
  game: Game,
  { object }: Spot<MapObject<'monster' | 'npc'>>,
): ReturnType<Game['baseStats']> =>
  game.baseStats(newCreature(0, `${object.class}s`, object.ref, object), object);

const ALL = Object.keys(TRIGGERS) as Trigger[];
const except = (...left: Trigger[]): Trigger[] => ALL.filter((trigger) => !left.includes(trigger));

/** One deed for each rule, since any may fire without the others. */
const happenings = (owner: string, clauses: Clause[], where?: Partial<Spot>): Deed[] =>
  clauses.map((one) => ({ verb: 'happen', owner, id: one.key, clauses: [one], ...where }));

function ofRules(
  owner: string,
  rules: readonly RuleDefinition[],
  triggers: Trigger[],
  where?: Partial<Spot>,
): Deed[] {
  const key =
    where?.site && where.object
      ? `${keyOfSpot(where as Spot)} rule`
      : `${where?.site?.key} ${owner}`;
  return happenings(
    owner,
    rulesOn(rules, triggers, key, where?.object && 'ref' in where.object ? FACING_HERO : ANYONE),
    where,
  );
}

function ofBehavior(owner: string, behavior: readonly PartUse[], where?: Spot): Deed[] {
  const acts = behavior
    .filter((use) => partName(use) === 'act')
    .map((use) => parametersOf('behavior', use) as { if: PartUse[]; do: PartUse[] });
  return happenings(
    owner,
    acts.map((act, index) =>
      clause(`${where && keyOfSpot(where)} ${owner} act ${index}`, act.do, act.if, ANYONE),
    ),
    where,
  );
}

function ofCharacter(game: Game, spot: Spot<MapObject<'npc'>>): Deed[] {
  const [key, owner] = [keyOfSpot(spot), `npcs.${spot.object.ref}`];
  const { dialogue, trades, rules, behavior } = game.content.npcs[spot.object.ref]!;
  const conversations = conversationsOf(dialogue, `${key} line`);
  const greeting = rulesOn(rules, ['talk'], key, FACING_HERO);
  const talks = [
    ...(conversations ?? []),
    ...(dialogue.length === 0 ? [{ clauses: [], answers: [] }] : []),
  ].map(({ clauses, answers }, index): Deed => {
    // The line is picked first, and then the rules for being talked to run.
    const opening = clauses.findIndex(({ isRequired }) => !isRequired);
    return {
      verb: 'talk',
      answers,
      id: `${key} talk ${index}`,
      ...spot,
      clauses: clauses.toSpliced(Math.max(0, opening), 0, ...greeting),
    };
  });
  const sales = trades.map(({ takes, gives, costs, repeat, ...rule }, index): Deed => {
    const id = `${key} trade ${index}`;
    const conditions = [...rule.if, ...carrying(takes), ...affording(game.content, costs)];
    const clauses = [
      required(
        id,
        [...taking(takes), ...changing(costs, -1), ...giving(gives), ...rule.do],
        conditions,
        FACING_HERO,
      ),
    ];
    return { verb: 'trade', index, id, ...spot, clauses, done: repeat ? undefined : doneFact(id) };
  });
  const maze: Deed[] = conversations
    ? []
    : [
        {
          verb: 'happen',
          owner,
          id: key,
          ...spot,
          clauses: [],
          beyond: `the dialogue of ${owner} has too many ways through it`,
        },
      ];
  return [
    ...talks,
    ...sales,
    ...maze,
    ...ofRules(owner, rules, except('talk'), spot),
    ...ofBehavior(owner, behavior, spot),
  ];
}

function ofMonster(game: Game, spot: Spot<MapObject<'monster'>>): Deed[] {
  const { object } = spot;
  const [id, owner, { definition }] = [
    keyOfSpot(spot),
    `monsters.${object.ref}`,
    statsAt(game, spot),
  ];
  const comesBack = object.respawn !== undefined;
  const party = game.content.combat === 'battle' ? [...definition.party, ...object.party] : [];
  const clauses = [definition, ...party.map((ref) => game.content.monsters[ref]!)].flatMap(
    (one, index) => spoilsOf(one, `${id} ${index}`, comesBack),
  );
  const beat: Deed = {
    verb: 'beat',
    id,
    ...spot,
    clauses,
    done: comesBack ? undefined : doneFact(id),
  };
  return [
    beat,
    ...ofRules(owner, definition.rules, except('death'), spot),
    ...ofBehavior(owner, definition.behavior, spot),
  ];
}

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
