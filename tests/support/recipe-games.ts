// Each recipe of the cookbook as a whole game: two rooms with all that it defines, and stairs.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { drawnProject } from './drawn';

/** By title, the recipe's blocks by the name on their first line. */
export const RECIPES = new Map(
  readFileSync('docs/cookbook.md', 'utf8')
    .split(/^## /m)
    .slice(1)
    .map((section) => {
      const blocks = [...section.matchAll(/```yaml\n# (.+)\n([^`]*)```/g)];
      return [
        section.split('\n')[0],
        Object.fromEntries(blocks.map(([, name, text]) => [name, text])),
      ];
    }),
);

/** Digits are items, `a` to `c` monsters, `n` a character and `w` to `z` terrain. */
const ROOMS = `
  #######################
  #@.1.....#####...z..b.#
  #..2..ww.#####..yy....#
  #n.3..ww.........r.xx.#
  #......a.#####.c...xx>#
  #######################`;

const CRATES = '@b_# .b_# ..D>';

/** Unless it `isCrowded`, each of the recipe's monsters is there once. */
export function gameOfRecipe(title, isCrowded = true) {
  const { 'On the map': objects, ...files } = RECIPES.get(title);
  if (objects) {
    const [block, plate, door] = parse(objects);
    if (!plate) return drawnProject('@.s> ..##', { files, legend: { s: block } });
    return drawnProject(CRATES, { files, legend: { b: block, _: plate, D: door } });
  }
  const placed = (kind, marks, meaning) => {
    const ids = Object.entries(files).flatMap(([path, text]) =>
      path.startsWith(kind) ? Object.keys(parse(text)) : [],
    );
    return [...marks].flatMap((mark, index) =>
      ids.length > (isCrowded || kind !== 'monsters' ? 0 : index)
        ? [[mark, meaning(ids[index % ids.length])]]
        : [],
    );
  };
  const legend = Object.fromEntries([
    ['r', { class: 'monster', ref: 'rat' }],
    ...placed('items', '123', (ref) => ({ class: 'item', ref })),
    ...placed('monsters', 'abc', (ref) => ({ class: 'monster', ref })),
    ...placed('npcs', 'n', (ref) => ({ class: 'npc', ref })),
    ...placed('terrain', 'wxyz', (terrain) => ({ terrain })),
  ]);
  const rat = { 'monsters/rat.yaml': 'rat: { hp: 4, accuracy: 70% }' };
  return drawnProject(ROOMS, { files: { ...files, ...rat }, legend });
}
