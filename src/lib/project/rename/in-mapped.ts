// The names that `classes` reads from other people's objects. A rename leaves their text alone.
import type { Catalog } from '../../content/catalog';
import { OBJECTS } from '../../content/maps/check-objects';
import type { GameObject } from '../../content/maps/game-objects';
import { FORMAT } from '../../engine';
import { classIn } from '../../model/format';
import { offsetOf } from '../../tiled';
import type { Mention } from './mention';

function mentionsOn(file: string, { class: name, written, source, cell }: GameObject): Mention[] {
  const start = offsetOf(source.object);
  const place = { file, owner: file, start, end: start, cell, isDeclaration: false };
  return Object.entries(classIn(FORMAT, name).fields).flatMap(([key, field]) => {
    const single = field.type === 'list' ? field.of : field;
    if (single.type !== 'ref') return [];
    const path = [OBJECTS, source.object.id, key];
    return [written[key] ?? []]
      .flat()
      .map((id) => ({ ...place, path, to: single.to, id: `${id}` }));
  });
}

/** Each is placed at its object. `plain` are the mentions that a search of the text has found. */
export function mappedMentions({ maps }: Catalog, plain: readonly Mention[]): Mention[] {
  const keyOf = ({ file, path, id }: Mention): string => `${file} ${path.slice(0, 3)} ${id}`;
  const known = new Set(plain.map(keyOf));
  return [...maps]
    .flatMap(([file, { play }]) =>
      (play?.objects ?? []).flatMap((one) =>
        one.source.mappedFrom === undefined ? [] : mentionsOn(file, one),
      ),
    )
    .filter((one) => !known.has(keyOf(one)));
}
