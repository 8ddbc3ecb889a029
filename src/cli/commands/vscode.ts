import { Command } from 'commander';
import { requireProject } from '../../node/folder';
import { print, printJson } from '../output';
import { adviceOn, setUpVsCode } from '../vscode';

export const vscode = new Command('vscode')
  .summary("set a project up for VS Code's YAML extension")
  .description(
    "Copies this release's schemas into .vscode/, and points the YAML extension at them, as new " +
      'does. Use it on a project that came as a zip, after an upgrade, and after a change to types.yaml.',
  )
  .argument('<project>', 'the project folder')
  .option('--json', 'print one JSON value and nothing else')
  .addHelpText('after', '\nExample:\n  delvewright vscode my-game')
  .action((project: string, flags: { json?: boolean }) => {
    requireProject(project);
    const left = setUpVsCode(project);
    if (flags.json) printJson({ folder: project, toAdd: left });
    else print(`Wrote the schemas into ${project}/.vscode.`, ...adviceOn(left));
  });
