// Talking takes no turns. A line that has answers on offer waits for one, as a mode of its own.
import type { DialogueLine } from '../../../model/definitions/characters';
import { accept, isOnOffer } from '../../core/offers';
import type { Rule } from '../../core/queue';
import type { World } from '../../core/world';
import type { Creature } from '../../state/creature';
import { worded } from '../../systems/wording';

export interface Talk {
  speaker: Creature;
  line: DialogueLine;
  /** Those on offer, in order. */
  choices: (DialogueLine['choices'][number] & { rule: Rule })[];
}

const linesOf = ({ game }: World, speaker: Creature): DialogueLine[] =>
  game.definition('npcs', speaker.ref).dialogue;

const ruleOfLine = (world: World, speaker: Creature, index: number): Rule =>
  world.game.ruleOf(linesOf(world, speaker)[index]!, `npcs.${speaker.ref}.dialogue.${index}`);

function talkAt(world: World, speaker: Creature, index: number, said?: string): Talk | undefined {
  const line = speaker.kind === 'npcs' ? linesOf(world, speaker)[index] : undefined;
  if (!line) return undefined;
  const context = { self: speaker, other: world.state.hero };
  const choices = line.choices
    .map((choice, at) => ({
      ...choice,
      text: worded(world, choice.text, context),
      rule: world.game.ruleOf(choice, `npcs.${speaker.ref}.dialogue.${index}.choices.${at}`),
    }))
    .filter(({ rule }) => isOnOffer(world, rule, context));
  return { speaker, line: said === undefined ? line : { ...line, say: said }, choices };
}

/** The talk that waits for the hero's answer, if there is one. */
export function currentTalk(world: World): Talk | undefined {
  const mode = world.state.modes.at(-1);
  if (mode?.type !== 'dialogue') return undefined;
  const speaker = world.floor.creatures.find(({ id }) => id === mode.speaker);
  return speaker && talkAt(world, speaker, mode.line, mode.said);
}

export function endTalk({ state }: World): void {
  state.modes = state.modes.filter(({ type }) => type !== 'dialogue');
}

function speak(world: World, speaker: Creature, index: number): void {
  const line = linesOf(world, speaker)[index];
  if (!line) return;
  const context = { self: speaker, other: world.state.hero };
  const said = worded(world, line.say, context);
  world.emit({ type: 'said', target: world.witness(speaker), text: said });
  accept(world, ruleOfLine(world, speaker, index), context);
  world.rules.run(world);
  const waits =
    world.state.outcome === 'playing' &&
    world.isAlive(speaker) &&
    !world.battle &&
    talkAt(world, speaker, index)?.choices.length;
  if (waits)
    world.state.modes.push({
      type: 'dialogue',
      speaker: speaker.id,
      line: index,
      ...(said !== line.say && { said }),
    });
}

export function startTalk(world: World, speaker: Creature): void {
  const context = { self: speaker, other: world.state.hero };
  const opening = linesOf(world, speaker).findIndex((_, index) =>
    isOnOffer(world, ruleOfLine(world, speaker, index), context),
  );
  if (opening < 0) world.emit({ type: 'met', target: world.witness(speaker) });
  world.rules.add(world.statsOf(speaker).rules.talk, context);
  speak(world, speaker, opening);
}

/** `index` counts the choices on offer from 0. */
export function answer(world: World, index: number): void {
  const talk = currentTalk(world);
  const choice = talk?.choices[index];
  if (!talk || !choice) return void world.refuse('noChoice');
  const { speaker } = talk;
  endTalk(world);
  world.emit({ type: 'answered', text: choice.text });
  accept(world, choice.rule, { self: speaker, other: world.state.hero });
  world.rules.run(world);
  if (
    choice.goto === undefined ||
    speaker.kind !== 'npcs' ||
    world.state.outcome !== 'playing' ||
    !world.isAlive(speaker) ||
    world.battle
  )
    return;
  speak(
    world,
    speaker,
    linesOf(world, speaker).findIndex(({ id }) => id === choice.goto),
  );
}
