// Why a game cannot be won although the relaxed game can: a death, a jam, a foe, or too little of something.
import { fork, step, viewOf, type GameState } from '../../../engine';
import { distance } from '../../../grid/directions';
import { mentions } from '../../../model/footprint';
import { capitalize } from '../../../text/phrasebook';
import { killerOf, nameOfPath } from '../../../play/cause';
import { BlockPuzzle, blocksOf } from '../states/blocks';
import { relaxedCause, type Cause } from './cause';
import type { Change } from '../plans/ledger';
import { isCreature, placeOf, type FloorMap, type Spot } from '../model';
import type { Place } from '../proof';
import type { Firing } from '../relaxed/firing';
import { Relaxed } from '../relaxed/relaxed';
import { planOf } from '../relaxed/relaxed-plan';
import type { Play, Solver } from '../solver';
import type { StateGraph } from '../states/state-graph';
import { findingAt, nameOfFact, nameOfFloor, spotInWords, the, whereOn } from '../words';

export interface Death {
  /** Such as `monsters.troll` or `stats.food`. */
  killer: string;
  /** The path of the creature or the rule that dealt the blow. */
  source: string;
  place: Place;
}

/** The first time that the hero as it is dies on these actions. */
export function deathOn({ model, mortal }: Solver, { actions, seed }: Play): Death | undefined {
  const state = model.start(mortal, seed);
  let attacker: number | undefined;
  for (const action of actions)
    for (const event of step(mortal, state, action)) {
      if (event.type === 'hit' && event.target.kind === 'hero') attacker = event.attacker.id;
      if (event.type !== 'died' || event.cause === undefined) continue;
      const { floor } = state;
      const foe = floor.creatures.find(
        ({ id, ref }) => id === attacker && event.cause === `monsters.${ref}`,
      );
      // A designer looks for the killer where the map has it.
      const { x, y } = model.objectOn(floor, foe?.placement ?? null) ?? event.target;
      const place = { level: floor.level, floor: floor.number, x, y };
      return {
        killer: killerOf(mortal, event.target.ref, event.cause),
        source: event.cause,
        place,
      };
    }
  return undefined;
}

/** Such as "the troll" or "lack of food". */
export function nameOfKiller({ mortal: { content } }: Solver, killer: string): string {
  const [kind, id = ''] = killer.split('.');
  const monster = kind === 'monsters' ? content.monsters[id] : undefined;
  if (monster) return the(monster);
  const name = nameOfPath(content, killer);
  if (kind === 'stats' && /food|nutrition|satiety/i.test(id)) return `hunger (${name})`;
  return kind === 'terrain' || kind === 'items'
    ? `the ${name}`
    : kind === 'statuses'
      ? `being ${name}`
      : name;
}

const causeAt = (spot: Spot | undefined, text: string, suspects: Spot[]): Cause => ({
  ...findingAt(spot, text),
  suspects,
});

function jamOf(solver: Solver, state: GameState, floor: FloorMap, puzzle: BlockPuzzle): Cause {
  const { model, invulnerable: game } = solver;
  const view = viewOf(game, state);
  const blocks = floor.map.objects
    .filter((one) => game.classOf(one).isPushed)
    .map((object) => ({ floor, object }));
  const cells = blocksOf(view);
  const stuck = puzzle.stuckOf(cells);
  const plates = Math.max(...puzzle.groups.map(({ plates: all, spare }) => all.length - spare));
  const level = nameOfFloor(model.game, placeOf(floor));
  if (plates > cells.length)
    return {
      text: `${capitalize(level)} has more plates to hold down than blocks.`,
      place: placeOf(floor),
      suspects: blocks,
    };
  if (stuck === undefined)
    return {
      text: `The blocks in ${level} jam: no order of pushes gets one onto every plate.`,
      place: placeOf(floor, blocks[0]?.object),
      suspects: blocks,
    };
  const at = view.terrain.walls.pointOf(stuck);
  return {
    text: `The block ${whereOn(game, floor, at)} is jammed: no push gets it onto a plate.`,
    place: placeOf(floor, at),
    suspects: blocks,
  };
}

/** `spent` is what the last choice cost, if the game could be won before it. */
function shortageOf(
  { mortal: game }: Solver,
  relaxed: Relaxed,
  suspects: Spot[],
  spent?: readonly Change[],
): Cause | undefined {
  const spenders = planOf(relaxed).filter(({ host }) => host.spot);
  for (const { fact } of spent ?? []) {
    const firing = spenders.find(({ needs }) => mentions(needs, fact.what, fact.id));
    const spot = firing?.host.spot;
    if (spot)
      return causeAt(
        spot,
        `${spotInWords(game, spot)} still needs ${nameOfFact(game, fact).replace(/^1 /, '')}.`,
        suspects,
      );
  }
  const planned = new Set(planOf(relaxed).map(({ operator }) => operator));
  const paid = relaxed.fired
    .filter(({ operator }) => operator.occasion !== 'trade' || planned.has(operator))
    .flatMap(({ host: { spot }, operator }) =>
      operator.removes.flatMap((fact) =>
        spot &&
        fact.id !== undefined &&
        ['item', 'stat'].includes(fact.what) &&
        suspects.some(({ object }) => object === spot.object)
          ? { spot, fact }
          : [],
      ),
    );
  const [first, second] = paid.filter(
    ({ fact }) => paid.filter((other) => other.fact.id === fact.id).length > 1,
  );
  const { spot, fact } = second ?? first ?? paid[0] ?? {};
  if (!spot || !fact) return undefined;
  const it = spotInWords(game, spot);
  if (!second && spot.object.class !== 'door')
    return causeAt(
      spot,
      `${it} asks for ${nameOfFact(game, fact, fact.range?.[0])}, and the hero can never bring that.`,
      suspects,
    );
  return spot.object.class === 'door'
    ? causeAt(
        spot,
        `there are too few keys for the doors that use them up, such as ${it}.`,
        suspects,
      )
    : causeAt(
        spot,
        `${nameOfFact(game, fact).replace(/^1 /, '')} must go to ${it}, and elsewhere too.`,
        suspects,
      );
}

/** The first place of the relaxed plan that the real hero never comes to, and what is nearest to blame. */
function missOf(
  solver: Solver,
  plan: readonly Firing[],
  { visited }: StateGraph,
  suspects: Spot[],
): Cause | undefined {
  const { mortal: game, model } = solver;
  for (const {
    host: { spot },
    access,
  } of plan) {
    if (!spot || !access || isCreature(spot.object)) continue;
    const { floor, object } = spot;
    const { width, terrain = {}, objects } = floor.map;
    const cells = [...(visited.get(floor) ?? [])].map((cell) => ({
      x: cell % width,
      y: Math.floor(cell / width),
    }));
    const spec = game.classOf(object);
    if (cells.some((cell) => distance(cell, object) <= Number(!!spec.isSolid)) && !spec.isWayOut)
      continue;
    const it = spotInWords(game, spot);
    const isBeside = ({ object: other }: Spot): boolean =>
      cells.some((cell) => distance(cell, other) <= 1);
    const spots = objects.map((one) => ({ floor, object: one }));
    const tough = new Set(
      [false, true].flatMap((isWide) => [...solver.guide(isWide).planner.space.toughFoes]),
    );
    const foe = spots.find(
      (one) => one.object.class === 'monster' && tough.has(one.object.ref) && isBeside(one),
    );
    if (foe)
      return causeAt(
        foe,
        `the hero cannot beat ${spotInWords(game, foe)}, which bars the way to ${it}.`,
        [foe, ...suspects],
      );
    const slippery = Object.keys(terrain).find(
      (id) =>
        game.defines('terrain', id) &&
        model.definition('terrain', id).operators.some(({ adds }) => mentions(adds, 'position')),
    );
    if (slippery)
      return causeAt(
        spot,
        `the hero can never stop at ${it}: the ${game.definition('terrain', slippery).name} always carries it elsewhere.`,
        suspects,
      );
    const block = spots.find((one) => game.classOf(one.object).isPushed);
    if (block)
      return causeAt(spot, `the blocks jam the way to ${it}, however they are pushed.`, [
        block,
        ...suspects,
      ]);
    const shut = suspects.findLast(
      (one) =>
        one.floor === floor &&
        game.classOf(one.object).isBarrier &&
        isBeside(one) &&
        !cells.some((cell) => distance(cell, one.object) === 0),
    );
    if (shut)
      return causeAt(
        shut,
        `${spotInWords(game, shut)} is never open when the hero could go through it.`,
        suspects,
      );
    const other = spots.find((one) => isCreature(one.object) && isBeside(one));
    if (other)
      return causeAt(other, `the hero never gets past ${spotInWords(game, other)} to ${it}.`, [
        other,
        ...suspects,
      ]);
  }
  return undefined;
}

/** Why a hero who cannot die cannot win from a state. `graph` is the search that showed it, if it took one. */
export function causeOf(
  solver: Solver,
  state: GameState,
  graph?: StateGraph,
  spent?: readonly Change[],
): Cause {
  const { model, mortal: game } = solver;
  const relaxed = new Relaxed(model, state, { isWhole: true });
  if (!relaxed.mayWin) return relaxedCause(relaxed, spent !== undefined);
  const from = graph?.frontier?.state ?? state;
  const floor = model.floorAt(from.floor.level, from.floor.number);
  const puzzle = BlockPuzzle.of(model, from);
  const isJam =
    puzzle &&
    (!graph?.pressed.has(floor) ||
      puzzle.bound(blocksOf(viewOf(game, fork(game, from)))) === Infinity);
  if (floor && puzzle && isJam) return jamOf(solver, from, floor, puzzle);
  const plan = planOf(relaxed);
  const suspects = plan.flatMap(({ host, opening }) => {
    const gates: Spot[] = [];
    for (let one = opening; one; one = one.parent) if (one.gate?.spot) gates.unshift(one.gate.spot);
    return [...gates, ...(host.spot ? [host.spot] : [])];
  });
  const tough = plan.find(
    ({ host }) =>
      host.spot && host.kind === 'monsters' && solver.guide().planner.space.toughFoes.has(host.id),
  )?.host.spot;
  if (tough) return causeAt(tough, `the hero cannot beat ${spotInWords(game, tough)}.`, suspects);
  const [changed] = plan.flatMap(({ host: { spot }, operator }) =>
    operator.tests.flatMap(({ what, id = '', range }) =>
      spot && spent && what === 'flag' && !range && state.story[id] ? { spot, id } : [],
    ),
  );
  const shortage = shortageOf(solver, relaxed, suspects, spent);
  if (shortage) return shortage;
  if (changed)
    return causeAt(
      changed.spot,
      `${spotInWords(game, changed.spot)} depends on the flag "${changed.id}", which is now ${state.story[changed.id] === 1 ? 'set' : state.story[changed.id]}.`,
      suspects,
    );
  const end = relaxed.victory?.host.spot;
  return (
    (graph && missOf(solver, plan, graph, suspects)) ??
    causeAt(
      end,
      `All that ${end ? spotInWords(game, end) : 'the win'} needs can be had, but never all in one play of the game.`,
      suspects,
    )
  );
}
