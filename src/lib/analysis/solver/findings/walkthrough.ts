// Actions as steps that a designer can read, however the actions were found.
import type { Game } from '../../../engine';
import { isEquipment } from '../../../model/definitions/items';
import { mentions, type Fact } from '../../../model/footprint';
import type { MapObject } from '../../../model/level-map';
import { printAction } from '../../../play/actions';
import { counted, listOf } from '../../../text/grammar';
import { capitalize } from '../../../text/phrasebook';
import { eventsOf, phraseOf, pushOf, type Phrase } from './action-words';
import type { Change } from '../plans/ledger';
import { isCreature, keyOfFact, placeOf } from '../model';
import { cellOf, isThrough, momentsOf, type Moment } from './moments';
import type { Playthrough, Step } from '../proof';
import { SIZES, type Play, type Solver } from '../solver';
import { nameOfFact, nameOfObject, whereOn } from '../words';

export interface ToldStep extends Step {
  /** As a clause, such as "take the stairs at 4, 0 in hall to the cellar". */
  choice: string;
  lost: Change[];
  turn: number;
}

/** The moments of one step: several while a talk lasts, a block is pushed or the hero waits. */
interface Group {
  phrase: Phrase;
  first: Moment;
  moments: Moment[];
  /** The doors on the way to it that had not been passed before. */
  doors: MapObject[];
  trail: Step['trail'];
}

const MOST_DOORS_NAMED = 4;

function goesOn(game: Game, { first, moments }: Group, moment: Moment): boolean {
  const { action, object, onto } = moment;
  const last = moments.at(-1) ?? first;
  if (last.isOpen) return ['choose', 'leave', 'next'].includes(action.type) && !onto;
  if (action.type === 'wait' || action.type === 'trade') return action.type === first.action.type;
  return object?.id === first.object?.id && !!pushOf(game, moment) && !!pushOf(game, first);
}

function groupsOf(solver: Solver, game: Game, play: Play): Group[] {
  const { model, relevance } = solver;
  // In a large game, what a bot drinks and throws in its fights is no part of the way.
  const isTold = (id: string): boolean => solver.size < SIZES.small || isEquipment(game.item(id));
  const helpers = new Set(
    play.actions.flatMap((one) => ('item' in one && isTold(one.item) ? one.item : [])),
  );
  // What is counted as time passes is no reward.
  const clocks = [...relevance.operators]
    .filter(({ occasion }) => occasion === 'turn')
    .flatMap(({ adds, removes }) => [...adds, ...removes].filter(({ range }) => range));
  const isNews = ({ fact }: Change): boolean => !mentions(clocks, fact.what, fact.id);
  const groups: Group[] = [];
  const passed = new Set<string>();
  let way: Pick<Group, 'doors' | 'trail'> = {
    doors: [],
    trail: [cellOf(model.start(game, play.seed))],
  };
  let open: Group | undefined;
  for (const moment of momentsOf(solver, game, play)) {
    const { object, floor, trail } = moment;
    moment.gained = moment.gained.filter(isNews);
    moment.lost = moment.lost.filter(isNews);
    if (open && goesOn(game, open, moment)) {
      open.moments.push(moment);
      open.trail.push(...trail);
      open.phrase.rest = pushOf(game, moment) ?? open.phrase.rest;
      continue;
    }
    way.trail.push(...trail);
    const phrase = phraseOf(solver, moment, helpers);
    open = phrase && { phrase, first: moment, moments: [moment], ...way };
    if (open) {
      groups.push(open);
      way = { doors: [], trail: [] };
    } else if (
      object &&
      game.classOf(object).isBarrier?.(object, false) &&
      isThrough(game, moment, object)
    )
      if (passed.size < passed.add(`${floor.level.id} ${floor.number} ${object.id}`).size)
        way.doors.push(object);
  }
  return groups;
}

function totalOf(changes: readonly Change[]): Change[] {
  const totals = new Map<string, Change>();
  for (const { fact, amount } of changes)
    totals.set(keyOfFact(fact), {
      fact,
      amount: amount + (totals.get(keyOfFact(fact))?.amount ?? 0),
    });
  return [...totals.values()];
}

const clause = (lead: string, words: string[]): string =>
  words.length > 0 ? `${lead} ${listOf(words, 'and')}` : '';

function choiceOf(
  game: Game,
  { phrase, first, moments }: Group,
  gained: Change[],
  lost: Change[],
): string {
  const named = (changes: Change[]): string[] =>
    changes
      .filter(
        ({ fact }) => fact.what !== 'door' && !mentions(phrase.told ?? [], fact.what, fact.id),
      )
      .map(({ fact, amount }) => nameOfFact(game, fact, amount));
  const doors = (verb: string, changes: Change[]): string[] =>
    changes.flatMap(({ fact }) => (fact.what === 'door' ? `${verb} the door "${fact.id}"` : []));
  const answers = moments
    .flatMap((one) => eventsOf(one, 'answered'))
    .map(({ text }) => `“${text}”`);
  const length =
    phrase.title === 'wait' && moments.length > 1 ? ` ${counted(moments.length, 'turn')}` : '';
  const place = phrase.at ? ` ${whereOn(game, first.floor, phrase.at)}` : '';
  return [
    `${phrase.title}${length}${place}${phrase.rest ?? ''}`,
    answers.length > 0 && `answering ${answers.join(', then ')}`,
    `${clause('giving up', named(lost))} ${clause('for', named(gained))}`.trim(),
    clause('which', [...doors('opens', gained), ...doors('shuts', lost)]),
  ]
    .filter(Boolean)
    .join(', ');
}

/** Its last action is always told. */
export function stepsOf(solver: Solver, game: Game, play: Play): ToldStep[] {
  const givers = new Map<string, number>();
  /** The last step that led to another floor, or got something out of the way. */
  let opener: number[] = [];
  return groupsOf(solver, game, play).map((group, index) => {
    const { phrase, first, moments, doors, trail } = group;
    const { count, turn, isWon } = moments.at(-1) ?? first;
    const gained = totalOf(moments.flatMap((one) => one.gained));
    const lost = totalOf(moments.flatMap((one) => one.lost));
    const choice = choiceOf(game, group, gained, lost);
    const through = clause(
      'go through',
      [...new Set(doors.map((door) => nameOfObject(game, door)))].slice(-MOST_DOORS_NAMED),
    );
    const asked = [...doors, ...(phrase.subject ? [phrase.subject] : [])]
      .flatMap((object) => solver.model.hostsAt(first.floor, object))
      .flatMap(({ operators }) => operators.flatMap(({ needs }) => needs));
    const needs: Fact[] = [...asked, ...lost.map(({ fact }) => fact), ...(phrase.told ?? [])];
    const after = new Set([
      ...needs.flatMap((fact) => givers.get(keyOfFact(fact)) ?? []),
      ...opener,
    ]);
    for (const id of first.picked) givers.set(keyOfFact({ what: 'item', id }), index);
    for (const { fact } of gained) givers.set(keyOfFact(fact), index);
    const clears =
      phrase.subject &&
      (isCreature(phrase.subject) || phrase.subject.class === 'door' || pushOf(game, first));
    if (first.onto || (clears && gained.length === 0)) opener = [index];
    return {
      title: capitalize(phrase.title + (first.onto ? (phrase.rest ?? '') : '')),
      text: `${capitalize(through ? `${through}, and ${choice}` : choice)}.${isWon ? ' That wins the game.' : ''}`,
      place: placeOf(first.floor, phrase.at ?? first.from),
      actions: count,
      after: [...after].sort((a, b) => a - b),
      ...{ trail, choice, lost, turn },
    };
  });
}

export const playthroughOf = (
  solver: Solver,
  game: Game,
  play: Play,
  steps = stepsOf(solver, game, play),
): Playthrough => ({
  actions: play.actions.map(printAction).join(' '),
  seed: play.seed,
  invulnerable: !!game.options.invulnerable,
  turns: steps.at(-1)?.turn ?? 0,
  steps: steps.map(({ choice, lost, turn, ...step }) => step),
});
