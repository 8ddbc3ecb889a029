import { Command } from 'commander';
import { encodeText } from '../../lib/content/encoding';
import { positionsIn } from '../../lib/content/problem';
import { setValue } from '../../lib/project/yaml/edit';
import { EditError } from '../../lib/project/yaml/target';
import { keyPathIn, typedValue } from '../../lib/project/yaml/typed';
import { ProblemsError } from '../failure';
import { readText, writeFile } from '../folder';
import { printJson } from '../output';

class SetCommand extends Command {
  /** A leading space, which YAML ignores, keeps a value such as -10% from passing for a flag. */
  override parseOptions(words: string[]) {
    return super.parseOptions(words.map((word) => word.replace(/^-[\d.]/, ' $&')));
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
    const original = readText(file);
    let text: string;
    try {
      text = setValue(original.text, keyPathIn(original.text, path), typedValue(value));
    } catch (error) {
      if (!(error instanceof EditError)) throw error;
      const position = positionsIn(original.text)(error.offset);
      throw new ProblemsError([{ severity: 'error', file, ...position, message: error.message }]);
    }
    const changed = text !== original.text;
    if (changed) writeFile(file, encodeText({ ...original, text }));
    if (flags.json) printJson({ file, changed });
  });
