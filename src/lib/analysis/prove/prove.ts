// Whether a game can be won by a hero who survives its fights, and whether it can be lost for good.
import { Game } from '../../engine';
import { startGame } from '../../engine/core/step';
import { ENDLESS } from '../../model/definitions/game';
import { checkDeadEnds } from './dead-end-check';
import { whereaboutsOf } from './floors';
import { leftoversOf } from './leftovers';
import { openingOf } from './opening';
import type { Proof, Question } from './proof';
import { Quest } from './quest';
import { replay } from './replaying';
import { Budget, Search, within } from './search';
import { stepsOf, textOf } from './steps';
import { findWin } from './win';
import { nameOfSite } from './words';

const USUAL_BUDGET = 3_000_000;

interface Judgment extends Partial<Proof> {
  verdict: Proof['verdict'];
  /** If dead ends are worth looking for. */
  lookFurther?: () => Partial<Proof>;
}

function judge(quest: Quest, budget: number): Judgment {
  const { game, seed, sites } = quest;
  if (startGame(game, seed).outcome === 'won') return { verdict: 'winnable' };
  const start = openingOf(quest);
  if (!start)
    return {
      verdict: 'unknown',
      cause: {
        text: 'Where or how the hero starts is left to chance, or to a rule that is beyond the prover.',
        place: whereaboutsOf(sites[0]!),
      },
    };
  const win = start.isWon
    ? { errands: [], played: replay(quest, []) }
    : within(() => findWin(quest, start, new Budget(budget)));
  if (!win)
    return {
      verdict: 'unknown',
      cause: {
        text: 'The search ran out of its budget: there are too many orders to do things in.',
      },
    };
  if ('played' in win) {
    if (win.played.state.outcome !== 'won')
      return {
        verdict: 'unknown',
        cause: { text: 'The opening rules should win the game, but that could not be played out.' },
      };
    return {
      verdict: 'winnable',
      steps: stepsOf(quest, win.errands, win.played),
      actions: textOf(win.played),
      lookFurther: () => checkDeadEnds(quest, start, new Budget(budget)),
    };
  }
  const search = new Search(quest, 'hopeful', new Budget(Infinity));
  const last = search
    .bound(start)
    .moves.find(({ from, way, to }) => from.site.isCutOff && way && !to)?.from.site;
  if (!last)
    return {
      ...win,
      ...(quest.unlucky.size > 0 && {
        lookFurther: () => ({ deadEnds: checkDeadEnds(quest, start, new Budget(budget)).deadEnds }),
      }),
    };
  const place = whereaboutsOf(last);
  if (
    last.level.floors !== ENDLESS ||
    /"win"/.test(JSON.stringify([game.content.monsters, game.content.items, game.content.rules]))
  )
    return {
      verdict: 'unknown',
      isEndless: last.level.floors === ENDLESS,
      cause: {
        text: `No win was found as far as ${nameOfSite(game, last)}, and deeper floors are not made.`,
        place,
      },
    };
  return {
    verdict: 'unwinnable',
    isEndless: true,
    cause: {
      text: `The game is endless by design: ${last.level.name ?? last.level.id} has no last floor.`,
      place,
    },
  };
}

function unreachableIn(quest: Quest, budget: number): Proof['unreachable'] {
  const whole = new Quest(quest.game, quest.seed, quest);
  const start = openingOf(whole);
  const search = new Search(whole, 'hopeful', new Budget(budget));
  return (start && within(() => leftoversOf(search, start))) ?? [];
}

/** The verdict is in `early`. Dead ends and what cannot be reached take as long again, and `finish` adds them. */
export function beginProof({ bundle, choices, seed = 1, budget = USUAL_BUDGET }: Question): {
  early: Proof;
  finish: () => Proof;
} {
  const quest = new Quest(new Game(bundle, { ...choices, invulnerable: true }), seed);
  const { lookFurther, ...judgment } = judge(quest, budget);
  const early = {
    isEndless: false,
    steps: [],
    actions: '',
    deadEnds: [],
    unreachable: [],
    ...judgment,
  };
  return {
    early,
    finish: () => ({ ...early, unreachable: unreachableIn(quest, budget), ...lookFurther?.() }),
  };
}

export const prove = (question: Question): Proof => beginProof(question).finish();
