// A game's rules as a planner sees them: each is an operator, with what it needs, adds and removes.
import { footprintOf, type Game, type Ruled } from '../../engine';
import type { DialogueLine } from '../../model/definitions/characters';
import type { Trigger } from '../../model/definitions/rules';
import { joined, optional, type Fact, type Footprint } from '../../model/footprint';
import type { MapObject } from '../../model/level-map';
import { memoize, memoizeOne } from '../../model/memoize';

/** What sets an operator off. `own` is what a thing does by its fields, `presence` is its `when`, and `made` is an item's roll. */
type Occasion =
  | Trigger
  | 'behavior'
  | 'line'
  | 'trade'
  | 'ability'
  | 'loot'
  | 'own'
  | 'presence'
  | 'made'
  | 'sticks';

export interface Operator extends Footprint {
  occasion: Occasion;
  /** Those of its needs that a condition looks at. Having more of these can be worse. */
  tests: readonly Fact[];
  /** What it adds comes only once for each copy of its host. */
  isOnce: boolean;
  /** Its place in its list, for a trade or a rule. */
  index?: number;
}

/** The needs without which nothing happens. */
export const required = memoizeOne(({ needs }: Pick<Footprint, 'needs'>): Fact[] =>
  needs.filter(({ range }) => range !== undefined && range[0] > 0),
);

/** It happens without the hero's doing anything to its host. */
export const isAutonomous = ({ occasion }: Operator): boolean =>
  ['turn', 'start', 'end', 'behavior', 'hit', 'kill'].includes(occasion);

/** `guard` holds its conditions, where the piece itself does not. */
function operatorOf(
  occasion: Occasion,
  piece: Ruled,
  more?: Partial<Operator>,
  guard = piece,
): Operator {
  const footprint = footprintOf(piece);
  const tests = [
    ...footprintOf({ if: guard.if, reaches: guard.reaches }).needs,
    ...footprint.needs.filter(({ isTested }) => isTested),
  ];
  return { ...footprint, occasion, tests, isOnce: false, ...more };
}

/** An earlier piece that applies keeps a later one from its turn, so each hangs on what they all test. */
function shadowed(operators: Operator[]): Operator[] {
  const tests = operators.flatMap((one) => one.tests).map(optional);
  return operators.map((one) => ({ ...one, tests, needs: [...one.needs, ...tests] }));
}

/** A line that an answer leads to is said whether or not its own conditions hold. */
function ofDialogue(lines: readonly DialogueLine[]): Operator[] {
  const answers = lines.flatMap(({ choices }) => choices);
  const lastOpening = lines.findIndex((line) => line.if.length === 0);
  return shadowed(
    lines.flatMap((line, index) => {
      const guards = answers
        .filter(({ goto }) => goto !== undefined && goto === line.id)
        .map((one) => one.if);
      if (lastOpening < 0 || index <= lastOpening) guards.push(line.if);
      return guards.flatMap((guard) => [
        operatorOf('line', { if: guard, do: line.do }),
        ...line.choices.map((choice) =>
          operatorOf('line', { if: [...guard, ...choice.if], do: choice.do }),
        ),
      ]);
    }),
  );
}

function ofBehavior(use: NonNullable<Ruled['behavior']>[number]): Operator {
  const [given] = typeof use === 'string' ? [] : Object.values(use);
  return operatorOf('behavior', { behavior: [use] }, {}, { if: (given as Ruled | undefined)?.if });
}

interface Definition extends Ruled {
  rules?: readonly (Ruled & { on: Trigger })[];
  dialogue?: readonly DialogueLine[];
  trades?: readonly (Ruled & { repeat: boolean })[];
  party?: readonly string[];
}

const isIdle = ({ adds, removes }: Footprint): boolean => adds.length + removes.length === 0;

const ofRules = ({ rules = [] }: Definition): Operator[] =>
  rules.map((rule, index) => operatorOf(rule.on, rule, { index }));

/** Of a resolved definition of any kind, of a level, or of the game. */
export const operatorsOf = memoizeOne((definition: Definition): readonly Operator[] => {
  const {
    behavior = [],
    dialogue = [],
    trades = [],
    abilities = [],
    instead = [],
    party = [],
  } = definition;
  const { drops, loot, rewards, worth, bonus, costs, reaches, lasts, spreads, becomes } =
    definition;
  const { slot, points, sticks, stats } = definition;
  /** All that a worn item does hangs on there being room to put it on. */
  const { needs: room } = footprintOf({ slot, points });
  const fellows = party.map((id): Fact => ({ what: 'creature', id }));
  return [
    ...ofRules(definition),
    ...shadowed(behavior.map(ofBehavior)),
    ...ofDialogue(dialogue),
    ...trades.map((trade, index) => operatorOf('trade', trade, { index, isOnce: !trade.repeat })),
    ...abilities.map((ability, index) => operatorOf('ability', ability, { index })),
    ...shadowed([
      ...instead.map((exception) => operatorOf('own', exception)),
      operatorOf('own', { if: definition.if, do: definition.do, costs, reaches }),
    ]),
    operatorOf('loot', { drops, loot, rewards }, { isOnce: true }),
    operatorOf('pickup', { worth }, { isOnce: true }),
    operatorOf('equip', { bonus, time: definition.time }),
    operatorOf('turn', { lasts, spreads, becomes }),
    operatorOf('own', {}, { adds: fellows }),
    operatorOf('made', sticks ? { stats, sticks: [] } : {}),
    operatorOf('sticks', { slot, points, sticks }, {}, { if: sticks }),
  ]
    .filter((one) => !isIdle(one))
    .map((one) => (room.length > 0 ? { ...one, needs: [...one.needs, ...room] } : one));
});

/** The first is its `presence` and the second its `own`, whether or not they do anything. */
export const operatorsOfObject = memoize(
  (object: MapObject, { library }: Game): readonly Operator[] => {
    const spec = library.objects[object.class];
    const { when, do: effects, rules } = object as Definition;
    const own = joined(spec?.footprint?.(object) ?? {});
    const presence = operatorOf('presence', { if: when });
    const gated = (one: Operator): Operator => ({
      ...one,
      needs: [...one.needs, ...presence.needs, ...(one.occasion === 'own' ? [] : own.needs)],
      tests: [...one.tests, ...presence.tests],
    });
    return [
      presence,
      gated({ ...own, occasion: 'own', tests: [], isOnce: spec?.givesOnce ?? false }),
      ...[...ofRules({ rules }), operatorOf('enter', { do: effects })]
        .filter((one) => !isIdle(one))
        .map(gated),
    ];
  },
);
