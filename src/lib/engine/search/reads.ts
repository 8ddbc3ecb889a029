// What the formulas of a whole game read. It goes by the fields, so no formula can be overlooked.
import type { Data } from '../../model/data';
import { takesFormula, type Field } from '../../model/fields';
import { TURN, readsOf } from '../../model/formula/needs';
import { parseFormula } from '../../model/formula/parser';
import type { Fact } from '../../model/footprint';
import { classIn, kindsOf, type Format } from '../../model/format';
import { memoize, memoizeOne } from '../../model/memoize';
import { walk } from '../../model/walk';
import type { Game } from '../core/game';

const readsIn = memoize((thing: object, field: Field, { vocabulary }: Format): Fact[] => {
  const facts: Fact[] = [];
  walk(field, thing as Data, vocabulary, ({ field: inner, value }) => {
    if (typeof value === 'string' && takesFormula(inner))
      facts.push(...readsOf(parseFormula(value)));
  });
  return facts;
});

/** Those of rules are in their footprints too. Those of a blow, a duration and the like are only here. */
export const readsOfGame = memoizeOne(({ content, bundle, library }: Game): readonly Fact[] => {
  // Play works out no formula in a field of the project's own.
  const { format } = library;
  const ofDefinitions = kindsOf(format).flatMap((kind) =>
    Object.values<object>(content[kind]).flatMap((one) => readsIn(one, format.kinds[kind], format)),
  );
  const ofObjects = Object.values(bundle.maps)
    .flatMap(({ objects }) => objects)
    .flatMap((object) => readsIn(object, classIn(format, object.class), format));
  return withoutHidden(content.stats, [
    ...readsIn(content, format.game, format),
    ...ofDefinitions,
    ...ofObjects,
  ]);
});

/** A stat called `turn` hides the count of turns. */
const withoutHidden = (stats: object, facts: Fact[]): Fact[] =>
  Object.hasOwn(stats, 'turn') ? facts.filter(({ what }) => what !== TURN.what) : facts;

/** From this turn on, all turns are alike to every formula. It is 0 if none reads the turn. */
export const lastTurnOf = memoizeOne((game: Game) => ({
  turn: readsOfGame(game)
    .filter(({ what }) => what === TURN.what)
    .reduce((last, { threshold = Infinity }) => Math.max(last, threshold + 1), 0),
}));
