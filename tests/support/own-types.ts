import { checkProject } from '../../src/lib/content/checker';
import { textOf } from '../../src/lib/content/files';
import { formatProblem } from '../../src/lib/content/problem';
import { filesOf } from './projects';

export const TYPES = `fields:
  monsters:
    habitat: { type: enum, values: [cave, swamp], default: cave }
    level: int
    lore: text
kinds:
  recipes:
    needs: { type: list, of: { type: ref, kind: items } }
    makes: { type: ref, kind: items, required: true }
    time: { type: int, min: 1, default: 5 }
objects:
  camera: { zoom: number, follows: { type: ref, kind: monsters } }
`;

/** A project of data alone. */
export const DATA = {
  'game.yaml': 'format: 1\ntitle: Data\n',
  'types.yaml': TYPES,
  'monsters/all.yaml':
    'rat: { hp: 4, level: 1 }\ntoad: { extends: rat, habitat: Swamp, lore: Wet. }\n',
  'items/all.yaml': 'herb: {}\npotion: {}\n',
  'recipes/all.yaml':
    'brew: { needs: [herb, herb], makes: potion }\nslow: { extends: brew, time: { times: 2 } }\n',
};

export function dataWith(texts = {}) {
  const files = filesOf(
    Object.fromEntries(Object.entries({ ...DATA, ...texts }).filter(([, text]) => text !== null)),
  );
  const checked = checkProject(files);
  return { ...checked, files, told: checked.problems.map(formatProblem) };
}

/** The text of each file that `edits` change. */
export const textsOf = (edits) =>
  Object.fromEntries(
    [...edits].map(([path, one]) => [path, typeof one === 'string' ? one : textOf(one)]),
  );

export const CAMERA_MAP = (properties) => `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16" nextobjectid="2">
 <objectgroup id="1" name="Objects">
  <object id="1" name="eye" type="camera" x="16" y="32" width="16" height="16">
   <properties>${Object.entries(properties)
     .map(([name, value]) => `<property name="${name}" value="${value}"/>`)
     .join('')}</properties>
  </object>
 </objectgroup>
</map>
`;
