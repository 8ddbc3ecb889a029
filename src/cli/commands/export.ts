import { existsSync, readFileSync } from 'node:fs';
import { Prover } from '../../lib/analysis/solver/prove';
import { variantsOf, whichOf } from '../../lib/analysis/variants';
import { exportGame, iconsFor, zipOfPage } from '../../lib/export/export-game';
import type { Bundle, Choices } from '../../lib/model/bundle';
import { own } from '../../lib/model/data';
import { difficultiesOf } from '../../lib/model/resolve';
import { pathOfIcon } from '../../lib/render/icon-path';
import { writeFile } from '../../node/disk/write-file';
import { ProblemsError } from '../../node/errors';
import { requireValid, withChoices } from '../../node/inspect';
import { packagePath } from '../../node/folder';
import { allIcons } from '../../node/icons';
import { gameCommand, loadGame, type GameFlags } from '../load';
import { forceOption, refuseGameFiles, type ForceFlag } from '../out-file';
import { print, printable, printJson, showProgress } from '../output';

/** For all difficulties and heroes together. `prove` is there for a longer search. */
const PROOF_SECONDS = 1;

function warnIfUnwinnable(bundle: Bundle, { overrides }: Choices): void {
  showProgress('Checking that it can be won…');
  const all = variantsOf(bundle);
  const budget = PROOF_SECONDS / all.length;
  const lost = all.flatMap((variant) => {
    const prover = new Prover({ bundle, choices: { ...variant, overrides }, budget });
    const { verdict, isEndless, cause } = prover.after('verdict');
    return verdict === 'unwinnable' && !isEndless ? { ...variant, cause } : [];
  });
  showProgress('');
  const [first] = lost;
  if (!first) return;
  const warning = `warning: The game cannot be won${whichOf(lost, all)}. ${first.cause?.text ?? ''}`;
  console.error(printable(warning));
}

export const exportCommand = gameCommand('export')
  .summary('write the game as one HTML file, or as a zip for itch.io')
  .description(
    'Writes the game as one HTML file that plays from disk, with no network. ' +
      'With "editable: true" in game.yaml, it can be opened in the editor too. ' +
      '--difficulty is the one that a new game suggests; each --set holds on every difficulty.',
  )
  .requiredOption(
    '--out <file>',
    'the HTML file to write; a name that ends in .zip gives a zip for itch.io',
  )
  .addOption(forceOption())
  .addHelpText('after', '\nExample:\n  delvewright export my-game --out my-game.html')
  .action((project: string, flags: GameFlags & ForceFlag & { out: string }) => {
    const loaded = loadGame(project, flags);
    const { bundle, choices, files } = loaded;
    refuseGameFiles([flags.out], flags);
    // The player may pick any difficulty, so the changes must be valid on each.
    for (const difficulty of flags.set ? difficultiesOf(bundle) : []) {
      requireValid(withChoices(loaded, { ...choices, difficulty }));
    }
    const player = packagePath('dist/player.js.gz');
    if (!existsSync(player)) throw ProblemsError.about(player, 'Run "npm run build" first.');

    const icons = iconsFor(bundle, choices, (name) => pathOfIcon(own(allIcons(), name)));
    const page = exportGame(readFileSync(player), files, {
      bundle,
      icons,
      preset: choices,
    });
    const isZip = /\.zip$/i.test(flags.out);
    const written = isZip ? zipOfPage(page) : page;
    writeFile(flags.out, written);
    const bytes = Buffer.byteLength(written);
    const next = isZip ? 'Upload it to itch.io as an HTML project' : 'Open it in a browser to play';
    if (flags.json) printJson({ file: flags.out, bytes, icons: Object.keys(icons) });
    else print(`Wrote ${flags.out} (${Math.ceil(bytes / 1000)} kB). ${next}.`);
    // Last, because on a large game it takes far longer than the export.
    warnIfUnwinnable(bundle, choices);
  });
