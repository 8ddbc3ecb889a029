// Choosing equipment and level-ups, by putting them on in a sandbox.
import { viewOf, vitalsOf, type Action, type GameState, type ItemAction } from '../../engine';
import { isEquipment } from '../../model/definitions/items';
import { bestOf } from './best-of';
import type { Bot } from './bot';
import { knownItems, optionOf, optionsOf } from './options';
import { worthOfBuild } from './strength';
import { tryOut } from './trial';

/** Less than this share is not worth a turn. */
const LEAST_GAIN = 0.001;

/** A copy that is not identified is tried on if the usual one is as good as what is worn. */
const CURIOSITY = 2 * LEAST_GAIN;

const use = (item: string): ItemAction => ({ type: 'use', item });

/** What hurts its wearer counts for this share of what it would be worth. */
const CURSE = 1 / 3;

function worthOf({ game }: Bot, state: GameState, cursed: ReadonlySet<string>): number {
  const curses = state.hero.equipped.filter((item) => cursed.has(item));
  return curses.reduce((worth) => worth * CURSE, worthOfBuild(vitalsOf(game, state, state.hero)));
}

interface Change {
  /** The first that it takes. */
  action: Action;
  gain: number;
}

export class Equipment {
  /** What the guide had the hero put on, and so stays on. */
  readonly required = new Set<string>();
  private readonly cursed = new Set<string>();
  private settledFor = '';

  constructor(private readonly bot: Bot) {}

  /** The next thing to put on or take off, if any would help. */
  next(): Action | undefined {
    const { bot } = this;
    const gear = knownItems(bot).filter((item) => isEquipment(bot.game.item(item)));
    const isStuck = bot.state.hero.inventory.some((copy) => bot.view.isStuck(copy));
    const remedies = isStuck ? optionsOf(bot).map(({ action }) => action) : [];
    const copies = bot.state.hero.inventory.filter(({ stats }) => stats).map((one) => one.isKnown);
    const key = `${gear.join()} ${bot.knowledge.version} ${copies} ${isStuck} ${remedies.length}`;
    if (gear.length === 0 || key === this.settledFor) return undefined;
    const sandbox = bot.knowledge.sandbox();
    const changesIn = (state: GameState): Change[] =>
      viewOf(bot.game, state)
        .itemActions(['use'])
        .filter(({ item }) => gear.includes(item))
        .flatMap((action) => this.changeTo(state, action) ?? []);
    // What frees the hero of a stuck item is worth as much as the best change that it allows.
    const freeing = remedies.flatMap((action) => {
      const after = tryOut(bot.game, sandbox, [action]);
      const isFree =
        after && !after.hero.inventory.some((one) => viewOf(bot.game, after).isStuck(one));
      return isFree ? changesIn(after).map(({ gain }) => ({ action, gain })) : [];
    });
    const changes = [...changesIn(sandbox), ...freeing];
    const action = bestOf(changes, ({ gain }) => gain - LEAST_GAIN)?.action;
    if (action && !bot.wasRefused(action)) return action;
    this.settledFor = key;
    return undefined;
  }

  /** The share by which the hero would be better for wearing an item that it may not have yet. */
  gainFrom(item: string): number {
    return this.changeTo(this.bot.knowledge.sandbox({ items: [item] }), use(item))?.gain ?? 0;
  }

  levelUp(): Action | undefined {
    const { bot } = this;
    const sandbox = bot.knowledge.sandbox();
    const { choices } = bot.game.content.experience;
    const actions = choices.map(({ id }): Action => ({ type: 'level', choice: id }));
    const after = (action: Action): GameState => tryOut(bot.game, sandbox, [action]) ?? sandbox;
    return bestOf(actions, (action) => worthOf(bot, after(action), this.cursed)) ?? actions[0];
  }

  /** Putting it on, or off if it is on. If there is no room for it, other things come off first. */
  private changeTo(sandbox: GameState, wanted: ItemAction): Change | undefined {
    const { item } = wanted;
    const { bot, cursed } = this;
    const { game, knowledge } = bot;
    const { equipped } = sandbox.hero;
    if (game.item(item).rules.length > 0 && knowledge.atRest(optionOf(game, item)).hurt > 0)
      cursed.add(item);
    // The guide may need this very copy.
    const isRequired = this.required.has(item) && equipped.includes(item);
    const rivals = equipped.filter((worn) => Object.keys(game.item(worn).points).length > 0);
    for (let count = 0; count <= rivals.length; count++) {
      const actions = [...rivals.slice(0, count).map(use), wanted];
      const after = tryOut(game, sandbox, actions);
      if (!after) continue;
      if (isRequired && after.hero.inventory !== sandbox.hero.inventory) return undefined;
      if (equipped.some((worn) => this.required.has(worn) && !after.hero.equipped.includes(worn)))
        return undefined;
      const gain = worthOf(bot, after, cursed) / worthOf(bot, sandbox, cursed) - 1;
      const copy = viewOf(game, sandbox).pickedCopy(wanted);
      const isNew = copy?.stats && !copy.isKnown && equipped.includes(item);
      return { action: actions[0] ?? wanted, gain: gain + (isNew ? CURIOSITY : 0) };
    }
    return undefined;
  }
}
