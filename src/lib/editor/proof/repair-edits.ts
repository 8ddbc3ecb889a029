// A repair as changes to a project's files.
import type { Repair } from '../../analysis/solver/proof';
import { checkedWith } from '../../analysis/tune/keep';
import type { Checked } from '../../content/checker';
import type { Files } from '../../content/files';
import type { Edits } from '../../project/project';
import { EditError } from '../../project/yaml/target';
import { heldMap } from '../map/map-file';
import { editMap } from './edit-map';
import { writeValues } from './write-values';

/** `difficulty` is the one that the repair was found on. @throws EditError */
export function repairEdits(
  files: Files,
  checked: Checked,
  { set = {}, edit }: Repair,
  difficulty: string,
): Edits {
  const overrides = Object.entries(set).map(([path, value]) => ({ path, value }));
  if (!edit) return writeValues(files, checked, overrides, difficulty);
  const { resolved, play } = checked.catalog.maps.get(edit.map) ?? {};
  const map = resolved && play && editMap(resolved, play, edit);
  if (!map) throw new EditError(`A shape in ${edit.map} is in the way. Change it on the map.`);
  const edits = [[edit.map, heldMap(edit.map, map, files.get(edit.map))]] as const;
  const [error] = checkedWith(files, edits).blocking;
  if (error) throw new EditError(`It would leave an error in ${error.file}. ${error.message}`);
  return edits;
}
