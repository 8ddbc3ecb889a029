// The numbers of a generator that get a slider, and where each is written for a floor.
import { FORMAT } from '../../engine';
import { isOnFloor, stagedOnFloor } from '../../generate/depth';
import { generatorField, type GeneratorDefinition } from '../../generate/spec';
import { dataAt, isMap, type Data, type KeyPath } from '../../model/data';
import { formatPercent } from '../../model/decimal';
import type { Field, NumberField } from '../../model/fields';
import { fixed, sumOf } from '../../model/formula/formula';
import { parseFormula } from '../../model/formula/parser';
import { formulaValue } from '../../model/formula/print';
import { rangeOf } from '../../model/formula/range';
import { splitPath } from '../../model/paths';
import { baseName } from '../../project/documents';
import { fieldsAlong } from '../form/values';

export interface Knob {
  /** Its path within a floor's settings, with dots. */
  name: string;
  label: string;
  group: string;
  field: NumberField;
  /** Where the slider ends. A typed number may go on to the end of the field's range. */
  reach: number;
  step: number;
  /** Of dice, their mean rounded down. */
  value: number | undefined;
  dice: string | undefined;
  /** Where it is written: in the generator itself, or in the stage that sets it. */
  home: KeyPath;
  stage: string | undefined;
}

type Row = [name: string, label: string, reach: number, step?: number];

const GROUPS: Record<string, Row[]> = {
  Layout: [
    ['width', 'Width', 160],
    ['height', 'Height', 100],
    ['roomSize.min', 'Smallest room', 20],
    ['roomSize.max', 'Largest room', 20],
    ['shapes.rectangle', 'Rectangles', 10],
    ['shapes.cross', 'Crosses', 10],
    ['shapes.circle', 'Circles', 10],
    ['shapes.cave', 'Cave rooms', 10],
    ['shapes.hall', 'Halls', 10],
    ['openness', 'Openness', 1],
    ['loops', 'Loops', 1],
    ['winding', 'Winding', 1],
    ['deadEnds', 'Blind corridors', 1],
  ],
  Features: [
    ['doors', 'Doors', 1],
    ['secretDoors', 'Secret doors', 1],
    ['locks', 'Locks', 8],
    ['vaults.count', 'Vaults', 8],
    ['traps.count', 'Traps', 30],
  ],
  Population: [
    ['monsters.count', 'Monsters', 60],
    ['monsters.danger', 'Danger budget', 300],
    ['items.count', 'Items', 40],
    ['npcs.count', 'Characters', 6],
    ['monsters.outOfDepth.chance', 'Out of depth', 1],
    ['monsters.outOfDepth.by', 'Floors deeper', 10],
    ['safeRadius', 'Safe radius', 20],
    ['monsters.boost.hp', 'Hit points ×', 4, 0.05],
    ['monsters.boost.damage', 'Damage ×', 4, 0.05],
  ],
  'With each floor': [
    ['growth.width', 'More width', 8, 0.5],
    ['growth.height', 'More height', 8, 0.5],
    ['growth.monsters', 'More monsters', 5, 0.1],
    ['growth.items', 'More items', 5, 0.1],
  ],
};

/** The place that decides a setting on a floor, and the id of the stage that it is in. */
export function homeOf(
  { stages }: GeneratorDefinition,
  floor: number,
  path: KeyPath,
): Pick<Knob, 'home' | 'stage'> {
  // A list is replaced whole, so a stage that has one decides all that is in it.
  const deciding = typeof path[1] === 'number' ? path.slice(0, 1) : path;
  const index = stages.findLastIndex(
    (stage) => isOnFloor(stage, floor) && dataAt(stage.set, deciding) !== undefined,
  );
  return { home: index < 0 ? path : ['stages', index, 'set', ...path], stage: stages[index]?.id };
}

/** The numbers of single entries that are in use: a chance, a band's size, a sure supply. */
function entryRows(settings: GeneratorDefinition, floor: number): Row[] {
  const kinds = ['monsters', 'items', 'npcs', 'vaults'] as const;
  return kinds.flatMap((kind) =>
    (['table', 'always'] as const).flatMap((list) =>
      settings[kind][list].flatMap((entry, index): Row[] => {
        if (!isOnFloor(entry, floor)) return [];
        const path = `${kind}.${list}.${index}`;
        const name = entry.id ?? baseName(entry.ref).replace(/\.\w+$/, '');
        const rows: (Row | false)[] = [
          (entry.chance < 1 || (kind === 'vaults' && list === 'always')) && [
            `${path}.chance`,
            `Chance of ${name}`,
            1,
          ],
          'atLeastEvery' in entry && [`${path}.atLeastEvery`, `${name} every`, 10],
          ...('with' in entry ? entry.with : []).map(({ ref }, i): Row => [
            `${path}.with.${i}.count`,
            `${ref} with ${name}`,
            8,
          ]),
          ...(['items', 'monsters'] as const).map(
            (drawn): Row | false =>
              'needs' in entry &&
              entry[drawn].count !== 0 && [`${path}.${drawn}.count`, `${drawn} in ${name}`, 8],
          ),
        ];
        return rows.filter((row) => row !== false);
      }),
    ),
  );
}

const meanOf = (dice: string): number => Math.floor(rangeOf(parseFormula(dice)).mean);

/** What is written for a place on a knob's slider. Dice stay dice, and their mean moves there. */
export const valueAt = ({ dice }: Pick<Knob, 'dice'>, amount: number): number | string =>
  dice === undefined
    ? amount
    : formulaValue(sumOf(parseFormula(dice), fixed(amount - meanOf(dice))));

export function knobsOf(generator: GeneratorDefinition, floor: number): Knob[] {
  const settings = stagedOnFloor(generator, floor, FORMAT.vocabulary);
  const pools = settings.pools.flatMap(({ terrain, carves }, index): Row[] => [
    [`pools.${index}.count`, `Pools${terrain ? ` of ${terrain}` : ` ${index + 1}`}`, 12],
    [`pools.${index}.size`, `Size of ${terrain ?? `pools ${index + 1}`}`, carves ? 400 : 80],
  ]);
  const groups = {
    ...GROUPS,
    Features: [...GROUPS.Features!, ...pools],
    Entries: entryRows(settings, floor),
  };
  const isRead = ({ onlyWith }: Field): boolean =>
    onlyWith?.[1].includes(settings.algorithm) ?? true;
  return Object.entries(groups).flatMap(([group, rows]) =>
    rows.flatMap(([name, label, reach, step]) => {
      const path = splitPath(name).map((key) => (/^\d+$/.test(key) ? Number(key) : key));
      const fields = fieldsAlong(generatorField, path) as Field[];
      if (!fields.every(isRead)) return [];
      const field = fields.at(-1) as NumberField;
      const written = dataAt(settings as Data, path) as number | string | undefined;
      const dice = typeof written === 'string' ? written : undefined;
      const value = typeof written === 'string' ? meanOf(written) : written;
      const fineness = step ?? (field.type === 'chance' ? 0.01 : 1);
      return {
        name,
        label,
        group,
        field,
        reach,
        step: fineness,
        value,
        dice,
        ...homeOf(generator, floor, path),
      };
    }),
  );
}

/** Why a floor's settings contradict themselves, if they do. Digging would pass over the smallest size. */
export function contradictionIn(generator: GeneratorDefinition, floor: number): string | undefined {
  const { min, max } = stagedOnFloor(generator, floor, FORMAT.vocabulary).roomSize;
  return min > max ? `The smallest room (${min}) cannot be above the largest (${max}).` : undefined;
}

/** A value as it is shown, and as it is written in YAML. */
export const shownAs = (field: Field | undefined, value: Data): Data =>
  field?.type === 'chance' && typeof value === 'number' ? formatPercent(value) : value;

export const shownAt = (path: KeyPath, value: Data): Data =>
  shownAs(fieldsAlong(generatorField, path).at(-1), value);

/** The paths of the values in which two things differ. Lists of two lengths differ as wholes. */
export function differences(
  a: Data | undefined,
  b: Data | undefined,
  path: KeyPath = [],
): KeyPath[] {
  if (JSON.stringify(a) === JSON.stringify(b)) return [];
  const keys =
    Array.isArray(a) && Array.isArray(b) && a.length === b.length
      ? [...a.keys()]
      : isMap(a) && isMap(b) && Object.keys({ ...a, ...b });
  if (!keys) return [path];
  return keys.flatMap((key) => differences(dataAt(a, [key]), dataAt(b, [key]), [...path, key]));
}

/** Up to `most` values that a slider could have, evenly spread. */
export function valuesBetween(from: number, to: number, step: number, most: number): number[] {
  const at = (index: number): number =>
    Number((Math.round((from + ((to - from) * index) / (most - 1)) / step) * step).toFixed(4));
  return [...new Set(Array.from({ length: most }, (_, index) => at(index)))];
}
