import { stringify } from 'yaml';
import { explainPath, matchesOf } from '../../lib/content/checks/overrides';
import { resolveContent } from '../../lib/engine';
import { splitPath, WILDCARD } from '../../lib/model/paths';
import { ProblemsError } from '../../node/errors';
import { gameCommand, loadProject, type GameFlags } from '../load';
import { print, printJson } from '../output';

export const show = gameCommand('show')
  .summary('print a value as the game will use it')
  .description(
    'Prints a value after inheritance, defaults and difficulty. A path with * or with several matches prints each match under its own path.',
  )
  .argument('<path>', 'such as monsters.rat.hp, monsters.rat, monsters or monsters.*.hp')
  .addHelpText('after', '\nExample:\n  delvewright show my-game monsters.rat.hp --difficulty hard')
  .action((project: string, path: string, flags: GameFlags) => {
    const { bundle, choices } = loadProject(project, flags);
    const content = resolveContent(bundle, choices);
    const segments = splitPath(path);
    const matches = matchesOf(content, segments);
    if (matches.length === 0) throw ProblemsError.about(project, explainPath(content, path));
    const value =
      segments.includes(WILDCARD) || matches.length > 1
        ? Object.fromEntries(matches.map((match) => [match.path.join('.'), match.value ?? null]))
        : (matches[0]!.value ?? null);
    if (flags.json) printJson(value);
    else print(stringify(value, { aliasDuplicateObjects: false }).trimEnd());
  });
