// What the hero can do with a character or a monster: talk, trade and fight.
import type { Game } from '../../engine';
import type { MapObject } from '../../model/level-map';
import {
  affording,
  carrying,
  changing,
  conversationsOf,
  FACING_HERO,
  giving,
  required,
  rulesOn,
  spoilsOf,
  taking,
} from './clauses';
import type { Deed } from './deeds';
import { doneFact } from './facts';
import { keyOfSpot, statsAt, type Spot } from './floors';
import { except, ofBehavior, ofRules } from './happenings';

export function ofCharacter(game: Game, spot: Spot<MapObject<'npc'>>): Deed[] {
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

export function ofMonster(game: Game, spot: Spot<MapObject<'monster'>>): Deed[] {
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
