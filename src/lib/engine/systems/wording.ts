// Filling in the formulas that stand in braces in a text. It changes nothing, and draws no luck.
import { BRACES, shownIn, type Shown } from '../../model/formula/braces';
import { readsItem, type Formula } from '../../model/formula/formula';
import type { Party } from '../../model/formula/names';
import { getOrInsert, memoizeOne } from '../../model/memoize';
import type { Values } from '../../text/phrasebook';
import type { Content } from '../core/library';
import type { GameEvent } from '../core/events';
import type { World } from '../core/world';
import { amountOf, partyIn, type Scope } from './formulas';

const knownTexts = memoizeOne((_: Content) => new Map<string, Shown>());

function wordsFor(world: World, scope: Scope, shown: Formula | Party): string {
  if (typeof shown !== 'string')
    return !scope.item && readsItem(shown) ? '?' : String(amountOf(world, scope, shown));
  const { game } = world;
  const creature = partyIn(world, scope, shown);
  const name = creature ? world.statsOf(creature).definition.name : '';
  return creature?.kind === 'hero'
    ? game.options.heroName || name || game.say('defaultName')
    : name;
}

/** Braces that hold no formula stay as they are. With no `scope`, self is the hero. */
export function worded(
  world: World,
  text: string,
  scope: Scope = { self: world.state.hero },
): string {
  if (!text.includes('{')) return text;
  const { content } = world.game;
  const all = getOrInsert(knownTexts(content), text, () => shownIn(text, content.stats));
  return text.replace(BRACES, (whole, source?: string) => {
    if (source === undefined) return '{';
    const shown = all.get(source);
    return shown ? wordsFor(world, scope, shown) : whole;
  });
}

/** For the lines that tell of an event, self is whoever did it, or else whom it happened to. */
export function valuesOfLines(world: World, event?: GameEvent): Values | undefined {
  const all = world.game.shownInLines;
  if (all.size === 0) return undefined;
  const [first, other] = [
    ...(event && 'attacker' in event ? [event.attacker] : []),
    ...(event && 'target' in event ? [event.target] : []),
  ].map(({ id }) => world.creatureWithId(id));
  const scope = { self: first ?? world.state.hero, other };
  return Object.fromEntries(
    [...all].map(([source, shown]) => [source, wordsFor(world, scope, shown)]),
  );
}
