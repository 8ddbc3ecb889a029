import { Command } from 'commander';
import { checkProject } from '../../lib/content/checker';
import { planRename, RenameError } from '../../lib/project/rename/rename';
import { counted } from '../../lib/text/grammar';
import { ProblemsError } from '../../node/errors';
import { editFolder, readFolder } from '../../node/folder';
import { parseName } from '../names';
import { print, printJson } from '../output';

export const rename = new Command('rename')
  .summary('rename something and all its uses')
  .description(
    'Renames a definition, a flag, a level, a stat or a file wherever it is used, maps included. The same word in prose, in a comment or in another kind is left alone.',
  )
  .argument('<project>', 'the project folder')
  .argument('<kind.id>', 'such as monsters.rat, flags.met-q or levels.gate, or the path of a file')
  .argument('<new-id>', 'the new id, or the new path')
  .option('--dry-run', 'say what would change, and write nothing')
  .option('--json', 'print one JSON value and nothing else')
  .addHelpText('after', '\nExample:\n  delvewright rename my-game monsters.rat giant-rat')
  .action((folder: string, given: string, id: string, flags: { dryRun?: true; json?: true }) => {
    const files = readFolder(folder);
    const name = parseName(folder, files, given);
    // "monsters.rat monsters.bat" is a natural way to put it.
    const wanted =
      name.to !== 'files' && id.startsWith(`${name.to}.`) ? id.slice(name.to.length + 1) : id;
    try {
      const plan = planRename({ files, catalog: checkProject(files).catalog }, name, wanted);
      if (!flags.dryRun) editFolder(folder, files, plan.edits);
      const changed = [...plan.edits.keys()].sort();
      const uses = plan.mentions.filter(({ isDeclaration }) => !isDeclaration).length;
      if (flags.json) return printJson({ from: name.id, to: plan.name.id, uses, files: changed });
      const verb = flags.dryRun ? 'Would rename' : 'Renamed';
      print(
        `${verb} ${name.id} to ${plan.name.id}, with ${counted(uses, 'use')}.`,
        ...changed.map((path) => `  ${path}`),
      );
    } catch (error) {
      if (!(error instanceof RenameError)) throw error;
      const { message, place = { file: folder, line: 1, column: 1 } } = error;
      throw new ProblemsError([{ severity: 'error', ...place, message }]);
    }
  });
