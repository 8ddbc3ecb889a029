// What the hero can do in a game, apart from walking.
import type { Game } from '../../engine';
import type { PartUse } from '../../engine/core/part';
import { isEquipment } from '../../model/definitions/items';
import type { MapObject } from '../../model/level-map';
import {
  ANYONE,
  carrying,
  clause,
  required,
  rulesOn,
  taking,
  type Clause,
  type Parties,
} from './clauses';
import type { Site } from './floors';
import { ALL, except, happenings, ofBehavior, ofRules } from './happenings';
import { ofObject } from './object-deeds';

type Doing =
  | { verb: 'take' | 'beat' | 'work' | 'deliver' | 'linger' }
  | { verb: 'talk'; answers: string[] }
  | { verb: 'trade'; index: number }
  /** Uses it until it is gone. */
  | { verb: 'use'; item: string; isThrown: boolean }
  /** A rule that may fire, with no plain way to set it off. `owner` is its path, and `how` says it better. */
  | { verb: 'happen'; owner: string; how?: string };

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

/** An item with more charges than this is not played to its last. */
export const MOST_CHARGES = 50;

const AIMING: Parties = { self: 'hero', other: 'anyone' };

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
      ).map((deed) => ({ ...deed, how: `meet ${ref} in a chance battle` })),
    ),
    ...grounds.flatMap((ref) =>
      ofRules(`terrain.${ref}`, game.content.terrain[ref]!.rules, ALL, { site }),
    ),
  ];
}

function ofItem(game: Game, item: string): Deed[] {
  const definition = game.item(item);
  const [owner, { rules, charges, range }] = [`items.${item}`, definition];
  const held = required(owner, [], carrying([item]));
  const others = ofRules(owner, rules, except('pickup', 'use')).map((deed) => ({
    ...deed,
    clauses: [held, ...deed.clauses],
  }));
  const used = isEquipment(definition) ? [] : rulesOn(rules, ['use'], owner);
  const isThrown = used.length === 0;
  const landing = rulesOn(rules, ['land'], owner);
  if (isThrown && landing.length === 0) return others;
  const isAimed = isThrown || range !== undefined;
  const once = (isThrown ? landing : used).map((one) =>
    isAimed ? { ...one, parties: AIMING } : one,
  );
  const spent: Deed = {
    verb: 'use',
    item,
    isThrown,
    id: owner,
    clauses: [
      held,
      clause(owner, taking([item])),
      ...Array<Clause[]>(isThrown ? 1 : Math.min(charges, MOST_CHARGES))
        .fill(once)
        .flat(),
    ],
  };
  // Charges left and aim are not followed, so one that has either may also be kept, and may touch anyone.
  const kept = charges === 1 && !isAimed ? [] : happenings(owner, used);
  return [
    ...others,
    spent,
    ...kept.map((deed) => ({
      ...deed,
      clauses: [held, { ...deed.clauses[0]!, parties: ANYONE }],
    })),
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
    ...unplaced('hero.abilities', hero.abilities).map((deed, index) => ({
      ...deed,
      how: `use the ability "${hero.abilities[index]!.id}"`,
    })),
    ...unplaced('experience.choices', content.experience.choices).map((deed, index) => ({
      ...deed,
      how: `pick "${content.experience.choices[index]!.id}" on gaining a level`,
    })),
    ...Object.entries(content.statuses).flatMap(([id, { rules, behavior }]) => [
      ...ofRules(`statuses.${id}`, rules, ALL),
      ...ofBehavior(`statuses.${id}`, behavior),
    ]),
    ...Object.entries(content.moves).flatMap(([id, move]) =>
      unplaced(`moves.${id}`, [{ do: move.do }, ...move.instead]),
    ),
  ];
}
