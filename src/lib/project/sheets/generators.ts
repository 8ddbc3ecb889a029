// The tile ids that generators name, such as "0-7, 12".
import { textOf } from '../../content/files';
import { FORMAT } from '../../engine';
import { dataAt, type KeyPath } from '../../model/data';
import { walk } from '../../model/walk';
import type { NewId } from '../../tiled/edit/renumber';
import type { Searched } from '../rename/usages';
import { setValue } from '../yaml/edit';

const RANGE = /^\s*(\d{1,6})(?:\s*[-–]\s*(\d{1,6}))?\s*$/;
const TILESET = ['tiles', 'tileset'];

/** Nothing for the name of a terrain set, or if no id changes. */
function renumbered(written: string, newId: NewId): string | number | undefined {
  const ranges = written.split(',').map((part) => RANGE.exec(part));
  if (!ranges.every((range) => range !== null)) return undefined;
  const ids = ranges.flatMap(([, first, last = first]) =>
    Array.from({ length: Number(last) - Number(first) + 1 }, (_, i) => Number(first) + i),
  );
  if (ids.every((id) => newId(id) === id)) return undefined;
  const runs: [first: number, last: number][] = [];
  for (const id of ids.map(newId)) {
    const run = runs.at(-1);
    if (run?.[1] === id - 1) run[1] = id;
    else runs.push([id, id]);
  }
  const text = runs.map(([first, last]) => (first === last ? first : `${first}-${last}`));
  return text.length === 1 ? text[0] : text.join(', ');
}

/** The new text of each file whose generators name tiles that have moved. */
export function renumberGenerators(
  { files, catalog }: Searched,
  idsOf: (tileset: string) => NewId,
): Map<string, string> {
  const texts = new Map<string, string>();
  for (const generator of catalog.ofKind('generators').values()) {
    const { id, file, written = {} } = generator;
    const inherited = catalog.lineage(generator).map((one) => dataAt(one.written, TILESET));
    const tilesetAt = (path: KeyPath): string => {
      const ofStage = path[0] === 'stages' && dataAt(written, [...path.slice(0, 3), ...TILESET]);
      return String(ofStage || inherited.find(Boolean));
    };
    walk(FORMAT.kinds.generators, written, FORMAT.vocabulary, ({ field, value, path }) => {
      const namesTiles = ['tiles', 'decoration', 'bridges'].some((key) => path.includes(key));
      if (field.type !== 'text' || !namesTiles) return;
      const ids = renumbered(String(value), idsOf(tilesetAt(path)));
      const text = texts.get(file) ?? textOf(files.get(file)) ?? '';
      if (ids !== undefined) texts.set(file, setValue(text, [id, ...path], ids));
    });
  }
  return texts;
}
