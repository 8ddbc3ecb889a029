import { realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Command } from 'commander';
import { encodeText } from '../../lib/content/encoding';
import { setValue } from '../../lib/project/yaml/edit';
import { EditError } from '../../lib/project/yaml/target';
import { keyPathIn, typedValue } from '../../lib/project/yaml/typed';
import { locked, recover } from '../../node/disk/lock';
import { projectAround, writeFile } from '../../node/disk/write-file';
import { ProblemsError } from '../../node/errors';
import { readLegible } from '../../node/folder';
import { printJson } from '../output';

class SetCommand extends Command {
  /** A leading space, which YAML ignores, keeps a value such as -10% from passing for a flag. */
  override parseOptions(words: string[]) {
    return super.parseOptions(words.map((word) => word.replace(/^-[\d.]/, ' $&')));
  }
}

/** Returns whether the file changed. */
function setIn(file: string, path: string, value: string): boolean {
  const original = readLegible(file);
  try {
    const text = setValue(original.text, keyPathIn(original.text, path), typedValue(value));
    if (text !== original.text) writeFile(file, encodeText({ ...original, text }));
    return text !== original.text;
  } catch (error) {
    throw error instanceof EditError ? ProblemsError.at(file, original.text, error) : error;
  }
}

export const set = new SetCommand('set')
  .summary('change one value in a YAML file')
  .description('Changes or adds one value in any YAML file, and leaves every other byte as it is.')
  .argument('<file>', 'the YAML file')
  .argument('<path>', "from the file's root; a number indexes a list, and missing parents are made")
  .argument('<value>', 'as YAML: 12, 85%, "[attack, chase]" or "{ times: 2 }"')
  .option('--json', 'print one JSON value and nothing else')
  .addHelpText('after', '\nExample:\n  delvewright set my-game/monsters/crypt.yaml rat.hp 6')
  .action((file: string, path: string, value: string, flags: { json?: boolean }) => {
    // A rename that was cut short may have moved this very file away.
    const project = projectAround(resolve(file));
    if (project) recover(realpathSync(project));
    const real = realpathSync(file);
    const changed = locked(projectAround(real) ?? dirname(real), () => setIn(file, path, value));
    if (flags.json) printJson({ file, changed });
  });
