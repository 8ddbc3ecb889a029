import { existsSync, readFileSync } from 'node:fs';
import { own } from '../../lib/model/data';
import { difficultiesOf } from '../../lib/model/resolve';
import { gamePage, iconsFor } from '../../lib/player/page';
import { pathOfIcon } from '../../lib/render/icon-path';
import { ProblemsError } from '../failure';
import { packagePath, writeFile } from '../folder';
import { allIcons } from '../icons';
import { gameCommand, loadProject, type GameFlags } from '../load';
import { print, printJson } from '../output';

export const exportCommand = gameCommand('export')
  .summary('write the game as one HTML file')
  .description(
    'Writes the game as one HTML file that plays from disk, with no network. ' +
      '--difficulty is the one that a new game suggests; each --set holds on every difficulty.',
  )
  .requiredOption('--out <file.html>', 'the file to write')
  .addHelpText('after', '\nExample:\n  delvewright export my-game --out my-game.html')
  .action((project: string, flags: GameFlags & { out: string }) => {
    const { bundle, choices } = loadProject(project, flags);
    // The player may pick any difficulty, so the changes must be sound on each.
    for (const difficulty of flags.set ? difficultiesOf(bundle) : []) {
      loadProject(project, { ...flags, difficulty });
    }
    const player = packagePath('dist/player.js');
    if (!existsSync(player)) throw ProblemsError.about(player, 'Run "npm run build" first.');

    const icons = iconsFor(bundle, choices, (name) => pathOfIcon(own(allIcons(), name)));
    const page = gamePage(readFileSync(player, 'utf8'), { bundle, icons, preset: choices });
    writeFile(flags.out, page);
    const bytes = Buffer.byteLength(page);
    if (flags.json) printJson({ file: flags.out, bytes, icons: Object.keys(icons) });
    else print(`Wrote ${flags.out} (${Math.ceil(bytes / 1000)} kB). Open it in a browser to play.`);
  });
