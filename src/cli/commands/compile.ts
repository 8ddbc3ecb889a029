import { compileContent } from '../../lib/export/compile';
import { writeFile } from '../../node/disk/write-file';
import { gameCommand, loadProject, type GameFlags } from '../load';
import { forceOption, refuseGameFiles, type ForceFlag } from '../out-file';
import { print, printJson } from '../output';

export const compile = gameCommand('compile')
  .summary('write the content as plain JSON, for another engine')
  .description(
    'Writes every definition and drawn map as JSON, after inheritance, defaults and difficulty.',
  )
  .option('--out <file>', 'the file to write; else it is printed')
  .addOption(forceOption())
  .addHelpText(
    'after',
    '\nExample:\n  delvewright compile my-game --difficulty hard --out hard.json',
  )
  .action((project: string, flags: GameFlags & ForceFlag & { out?: string }) => {
    const { bundle, choices } = loadProject(project, flags);
    const compiled = compileContent(bundle, choices);
    if (flags.out === undefined) return printJson(compiled);
    const text = `${JSON.stringify(compiled, null, 2)}\n`;
    refuseGameFiles([flags.out], flags);
    writeFile(flags.out, text);
    if (flags.json) printJson({ file: flags.out, bytes: Buffer.byteLength(text) });
    else print(`Wrote ${flags.out}.`);
  });
