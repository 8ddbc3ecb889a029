import { Game } from '../../lib/engine';
import { ACTION_FORMS } from '../../lib/play/actions';
import { runGame } from '../../lib/play/report';
import { counted } from '../../lib/text/grammar';
import { parseActions } from '../../node/inspect';
import { gameCommand, loadGame, requireHero, seedOption, type GameFlags } from '../load';
import { print, printJson } from '../output';

interface Flags extends GameFlags {
  seed: number;
  actions?: string;
  hero?: string;
  invulnerable?: boolean;
}

export const run = gameCommand('run')
  .summary('play a list of actions without a screen')
  .description('Plays a list of actions, and prints the log and the state that they lead to.')
  .addOption(seedOption())
  .option('--actions <list>', `separated by spaces: ${ACTION_FORMS.join(' ')}`)
  .option('--hero <id>', "one of the game's heroes; else its own")
  .option('--invulnerable', 'the hero loses no hit points')
  .addHelpText('after', '\nExample:\n  delvewright run my-game --seed 7 --actions "e e pickup"')
  .action((project: string, flags: Flags) => {
    const actions = parseActions(flags.actions ?? '');
    const { bundle, choices, catalog } = loadGame(project, flags);
    requireHero(catalog, flags.hero);
    const game = new Game(bundle, {
      ...choices,
      hero: flags.hero,
      invulnerable: flags.invulnerable,
    });
    const report = runGame(game, flags.seed, actions);
    if (flags.json) return printJson(report);
    const { outcome, turn, level, depth, hero, monsters } = report;
    print(
      ...report.log,
      `Outcome: ${outcome}, after ${counted(turn, 'turn')}, in ${level} at depth ${depth}`,
      `Hero: at ${hero.x},${hero.y} with ${hero.hp}/${hero.maxHp} hp, carrying ${hero.items.join(', ') || 'nothing'}`,
      `Monsters: ${monsters.map((m) => `${m.ref} at ${m.x},${m.y} (${m.hp} hp)`).join('; ') || 'none'}`,
      `Hash: ${report.hash}`,
    );
  });
