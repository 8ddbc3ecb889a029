// The parts of LDtk's JSON that are read. What an older version leaves out has its default here.
import * as v from 'valibot';

const number = v.number();
const text = v.string();
const whole = v.pipe(number, v.integer('Expected a whole number.'));
const count = v.pipe(whole, v.minValue(0));
const length = v.pipe(whole, v.minValue(1));
const color = v.pipe(text, v.regex(/^#[\da-f]{6}$/i));
const pair = v.tuple([number, number]);
const four = v.tuple([number, number, number, number]);
const list = <Item extends v.GenericSchema>(item: Item) => v.nullish(v.array(item), []);

/** Before 1.0 the four numbers were a list. */
const tileRect = v.pipe(
  v.union([
    v.object({ tilesetUid: whole, x: whole, y: whole, w: length, h: length }),
    v.object({ tilesetUid: whole, srcRect: v.tuple([whole, whole, length, length]) }),
  ]),
  v.transform((rect) => {
    const [x, y, width, height] =
      'srcRect' in rect ? rect.srcRect : [rect.x, rect.y, rect.w, rect.h];
    return { tilesetUid: rect.tilesetUid, x, y, width, height };
  }),
);

const field = v.object({ __identifier: text, __type: text, __value: v.optional(v.unknown()) });

const entity = v.object({
  __identifier: text,
  defUid: whole,
  iid: v.nullish(text),
  px: pair,
  __pivot: v.nullish(pair),
  width: v.nullish(count),
  height: v.nullish(count),
  __tile: v.nullish(tileRect),
  fieldInstances: list(field),
});

const tile = v.object({ px: pair, src: pair, f: v.nullish(count), a: v.nullish(number) });

const isPair = (given: unknown): boolean =>
  Array.isArray(given) && typeof given[0] === 'number' && typeof given[1] === 'number';

function isTile(given: unknown): boolean {
  const { px, src, f = 0, a = 1 } = Object(given) as Record<string, unknown>;
  return isPair(px) && isPair(src) && typeof f === 'number' && typeof a === 'number';
}

/** A project has millions of these. Only a list that fails a quick look is copied and gone through. */
const longList = <Item extends v.GenericSchema>(item: Item, isSound: (given: unknown) => boolean) =>
  v.nullish(
    v.lazy((given) =>
      Array.isArray(given) && given.every(isSound)
        ? v.custom<v.InferOutput<Item>[]>(Array.isArray)
        : v.array(item),
    ),
    [],
  );

const layer = v.object({
  __identifier: text,
  __type: v.picklist(['IntGrid', 'Entities', 'Tiles', 'AutoLayer']),
  __cWid: count,
  __cHei: count,
  __gridSize: length,
  __opacity: v.nullish(number),
  __pxTotalOffsetX: v.nullish(number),
  __pxTotalOffsetY: v.nullish(number),
  __tilesetDefUid: v.nullish(whole),
  layerDefUid: whole,
  pxOffsetX: v.nullish(number, 0),
  pxOffsetY: v.nullish(number, 0),
  visible: v.nullish(v.boolean(), true),
  intGridCsv: longList(count, Number.isInteger),
  /** Before 0.8. Its values count from 0. */
  intGrid: list(v.object({ coordId: count, v: whole })),
  autoLayerTiles: longList(tile, isTile),
  gridTiles: longList(tile, isTile),
  entityInstances: list(entity),
});

export const LEVEL = v.object({
  identifier: text,
  pxWid: length,
  pxHei: length,
  worldX: v.nullish(number, 0),
  worldY: v.nullish(number, 0),
  worldDepth: v.nullish(whole, 0),
  __bgColor: v.nullish(color),
  bgRelPath: v.nullish(text),
  bgPos: v.nullish(text),
  __bgPos: v.nullish(v.object({ topLeftPx: pair, scale: pair, cropRect: four })),
  externalRelPath: v.nullish(text),
  fieldInstances: list(field),
  layerInstances: v.nullish(v.array(layer)),
});

const fieldDefinition = v.object({
  identifier: text,
  __type: text,
  canBeNull: v.nullish(v.boolean(), false),
  defaultOverride: v.nullish(v.object({ params: list(v.unknown()) })),
});

const entityDefinition = v.object({
  uid: whole,
  identifier: text,
  width: count,
  height: count,
  color: v.nullish(color, '#a0a0a4'),
  pivotX: v.nullish(number, 0),
  pivotY: v.nullish(number, 0),
  renderMode: v.nullish(text),
  tileRenderMode: v.nullish(text, 'Stretch'),
  nineSliceBorders: list(count),
  fieldDefs: list(fieldDefinition),
});

const layerDefinition = v.object({
  uid: whole,
  identifier: text,
  __type: text,
  gridSize: length,
  displayOpacity: v.nullish(number, 1),
  parallaxFactorX: v.nullish(number, 0),
  parallaxFactorY: v.nullish(number, 0),
  tilePivotX: v.nullish(number, 0),
  tilePivotY: v.nullish(number, 0),
  tilesetDefUid: v.nullish(whole),
  autoTilesetDefUid: v.nullish(whole),
  intGridValues: v.pipe(
    list(v.object({ value: v.nullish(count), identifier: v.nullish(text), color })),
    v.transform((values) => values.map((one, i) => ({ ...one, value: one.value ?? i + 1 }))),
  ),
});

const tilesetDefinition = v.object({
  uid: whole,
  identifier: text,
  relPath: v.nullish(text),
  pxWid: count,
  pxHei: count,
  tileGridSize: length,
  spacing: v.nullish(count, 0),
  padding: v.nullish(count, 0),
  enumTags: list(v.object({ enumValueId: text, tileIds: list(count) })),
  customData: list(v.object({ tileId: count, data: text })),
});

const enumDefinition = v.object({ identifier: text, values: list(v.object({ id: text })) });

const WORLD = { worldLayout: v.nullish(text, 'LinearHorizontal'), levels: list(LEVEL) };

export const PROJECT = v.object({
  ...WORLD,
  worlds: list(v.object({ identifier: text, ...WORLD })),
  defaultGridSize: v.nullish(length, 16),
  bgColor: v.nullish(color),
  defs: v.object({
    layers: list(layerDefinition),
    entities: list(entityDefinition),
    tilesets: list(tilesetDefinition),
    enums: list(enumDefinition),
    externalEnums: list(enumDefinition),
  }),
});

export type Project = v.InferOutput<typeof PROJECT>;
export type Level = v.InferOutput<typeof LEVEL>;
export type LayerInstance = v.InferOutput<typeof layer>;
export type Entity = v.InferOutput<typeof entity>;
export type Field = v.InferOutput<typeof field>;
export type FieldDefinition = v.InferOutput<typeof fieldDefinition>;
export type LayerDefinition = v.InferOutput<typeof layerDefinition>;
export type TilesetDefinition = v.InferOutput<typeof tilesetDefinition>;
