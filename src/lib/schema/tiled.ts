// JSON Schemas for Tiled's JSON formats. A TMX file is held to them by way of its JSON form.
import type { DocumentKind } from '../tiled';
import { nameOf, type Attribute } from '../tiled/codec/attributes';
import { LAYER_TYPES } from '../tiled/codec/layer';
import { MARKED_SHAPES, POINTED_SHAPES } from '../tiled/codec/object';
import { PROPERTY_TYPES } from '../tiled/codec/properties';
import { COMPRESSIONS } from '../tiled/codec/read-cells';
import * as Tables from '../tiled/codec/tables';
import type { Schema } from './field-schema';

type AnyTable = Readonly<Record<string, Attribute>>;

const COLOR = '^(#?([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})|[a-zA-Z]*)$';

function attributeSchema({ type, min, max, options }: Attribute): Schema {
  if (type === 'color') return { type: 'string', pattern: COLOR };
  return options ? { enum: options } : { type, minimum: min, maximum: max };
}

/** Other keys are allowed: Tiled adds more with each version, and they are kept. */
function element(tables: AnyTable[], members: Record<string, Schema> = {}): Schema {
  const attributes = tables.flatMap((table) =>
    Object.entries(table).map(
      ([key, attribute]) => [nameOf(key, attribute, 'json'), attribute] as const,
    ),
  );
  const required = attributes.flatMap(([name, attribute]) => (attribute.required ? name : []));
  const own = Object.fromEntries(attributes.map(([name, one]) => [name, attributeSchema(one)]));
  return {
    type: 'object',
    required: required.length > 0 ? required : undefined,
    properties: { ...own, ...members },
  };
}

const ref = (name: string): Schema => ({ $ref: `#/definitions/${name}` });
const list = (items: Schema): Schema => ({ type: 'array', items });
const each = (names: readonly string[], schema: Schema): Record<string, Schema> =>
  Object.fromEntries(names.map((name) => [name, schema]));

const PROPERTIES = { properties: ref('properties') };
const VERSION = { version: { type: ['string', 'number'] } };
const DATA = {
  data: {
    ...list({ type: 'integer', minimum: 0, maximum: 0xffffffff }),
    type: ['array', 'string'],
  },
};

const definitions: Record<string, Schema> = {
  properties: {
    ...list(
      element([], { name: { type: 'string' }, type: { examples: PROPERTY_TYPES, type: 'string' } }),
    ),
    // An object before Tiled 1.2, as are a tileset's tiles.
    type: ['array', 'object'],
  },
  object: element([Tables.OBJECT], {
    ...PROPERTIES,
    ...each(MARKED_SHAPES, { type: 'boolean' }),
    ...each(POINTED_SHAPES, list(element([Tables.POINT]))),
    text: element([Tables.TEXT_STYLE], { text: { type: 'string' } }),
  }),
  layer: element(
    [
      Tables.LAYER_NAME,
      Tables.SIZE,
      Tables.LAYER_LOOK,
      Tables.OBJECT_LAYER,
      Tables.IMAGE_LAYER,
      Tables.IMAGE,
    ],
    {
      type: { enum: Object.values(LAYER_TYPES).map(({ json }) => json) },
      ...PROPERTIES,
      encoding: { enum: ['csv', 'base64'] },
      compression: { enum: ['', ...COMPRESSIONS] },
      ...DATA,
      chunks: list(element([Tables.CHUNK], DATA)),
      objects: list(ref('object')),
      layers: list(ref('layer')),
    },
  ),
  tile: element([Tables.TILE_ID, Tables.TILE, Tables.IMAGE], {
    ...PROPERTIES,
    objectgroup: ref('layer'),
    animation: list(element([Tables.FRAME])),
  }),
  wangSet: element([Tables.WANG_SET], {
    ...PROPERTIES,
    colors: list(element([Tables.WANG_COLOR], PROPERTIES)),
    wangtiles: list(
      element([Tables.WANG_TILE], {
        wangid: { ...list({ type: 'integer', minimum: 0 }), minItems: 8, maxItems: 8 },
      }),
    ),
  }),
  tileset: element([Tables.TILESET, Tables.IMAGE], {
    ...VERSION,
    ...PROPERTIES,
    tileoffset: element([Tables.POINT]),
    grid: element([Tables.GRID]),
    transformations: element([Tables.TRANSFORMATIONS]),
    tiles: { ...list(ref('tile')), type: ['array', 'object'] },
    terrains: list(element([Tables.TERRAIN], PROPERTIES)),
    wangsets: list(ref('wangSet')),
  }),
  tilesetReference: {
    ...element([Tables.TILESET_REFERENCE]),
    if: { required: ['source'] },
    else: ref('tileset'),
  },
};

export const TILED_SCHEMAS: Record<DocumentKind, Schema> = {
  map: {
    ...element([Tables.MAP, Tables.NEXT_IDS], {
      ...VERSION,
      ...PROPERTIES,
      tilesets: list(ref('tilesetReference')),
      layers: list(ref('layer')),
    }),
    definitions,
  },
  tileset: { allOf: [ref('tileset')], definitions },
  template: {
    ...element([], { tileset: ref('tilesetReference'), object: ref('object') }),
    required: ['object'],
    definitions,
  },
};
