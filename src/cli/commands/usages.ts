import { Command } from 'commander';
import { checkProject } from '../../lib/content/checker';
import { quoteOf } from '../../lib/project/search';
import { mentionsOf } from '../../lib/project/rename/usages';
import { readFolder } from '../../node/folder';
import { parseName } from '../names';
import { print, printJson } from '../output';

export const usages = new Command('usages')
  .summary('list where something is defined and used')
  .description('Lists each place as file:line:column: text.')
  .argument('<project>', 'the project folder')
  .argument('<kind.id>', 'such as monsters.rat, flags.met-q or levels.gate, or the path of a file')
  .option('--json', 'print one JSON value and nothing else')
  .addHelpText('after', '\nExample:\n  delvewright usages my-game items.torch')
  .action((folder: string, given: string, flags: { json?: true }) => {
    const files = readFolder(folder);
    const project = { files, catalog: checkProject(files).catalog };
    const found = mentionsOf(project, parseName(folder, files, given)).map((mention) => {
      const { file, line, column, before, match, after } = quoteOf(files, mention);
      const { isDeclaration } = mention;
      return { file, line, column, text: before + match + after, isDeclaration };
    });
    if (flags.json) return printJson({ usages: found });
    if (found.length === 0) return print(`Nothing names ${given}.`);
    print(...found.map(({ file, line, column, text }) => `${file}:${line}:${column}: ${text}`));
  });
