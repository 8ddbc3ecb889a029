// The JSON Schema of one project's compiled content, in which ids are listed.
import { mapValues, type DataMap } from '../model/data';
import type { Field, NumberField, RecordField } from '../model/fields';
import { isKindOf } from '../model/format';
import { getOrInsert } from '../model/memoize';
import { singularOf } from '../model/own-types';
import { walk } from '../model/walk';
import { wordsOf } from '../model/words';
import { capitalize } from '../text/phrasebook';
import type { Compilation } from './compile';
import { gameFieldOf, isOmittedIfEmpty, MAP_FIELD, objectFieldsOf } from './output-fields';

/** As much of JSON Schema, draft 7, as is written. */
export interface OutputSchema {
  $schema?: string;
  $ref?: string;
  title?: string;
  description?: string;
  type?: 'string' | 'integer' | 'number' | 'boolean' | 'array' | 'object';
  enum?: string[];
  anyOf?: OutputSchema[];
  not?: OutputSchema;
  minimum?: number;
  maximum?: number;
  items?: OutputSchema;
  properties?: Record<string, OutputSchema>;
  required?: string[];
  propertyNames?: OutputSchema;
  additionalProperties?: OutputSchema | false;
  definitions?: Record<string, OutputSchema>;
}

export const DEFINITIONS = '#/definitions/';

/** Only a definition is checked for what it must inherit, and `changes` may leave out anything. */
type Within = 'definition' | 'changes' | 'other';

const TABLES = ['maps', 'stats', 'disguises'];

const oneOf = (words: readonly string[]): OutputSchema =>
  words.length > 0 ? { type: 'string', enum: [...words] } : { not: {} };

const closed = (
  properties: Record<string, OutputSchema>,
  required = Object.keys(properties),
): OutputSchema => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
});

function isAlwaysThere(field: Field, within: Within): boolean {
  if (within === 'changes' || isOmittedIfEmpty(field)) return false;
  if (field.required || (field.isRequiredInTheEnd && within === 'definition')) return true;
  if ('default' in field && field.default !== undefined) return true;
  return field.type === 'list' || field.type === 'record' || field.type === 'dictionary';
}

const numberSchema = ({ type, min, max }: NumberField): OutputSchema => ({
  type: type === 'integer' ? type : 'number',
  ...(min > -Number.MAX_SAFE_INTEGER && { minimum: min }),
  ...(max < Number.MAX_SAFE_INTEGER && { maximum: max }),
});

class SchemaWriter {
  private readonly definitions: Record<string, OutputSchema> = {};
  private readonly names = new Map<string, string>();
  private readonly ids = new Map<string, ReadonlySet<string>>();
  /** What is named and that its kind does not list, such as a floor's own key. */
  private readonly others = new Map<string, Set<string>>();

  constructor(private readonly compilation: Compilation) {
    const { content, format, pieces } = compilation;
    for (const to of [...Object.keys(format.kinds), ...TABLES])
      this.ids.set(to, new Set(Object.keys(content[to] as DataMap)));
    this.ids.set('levels', new Set(content.levels.map(({ id }) => String(id))));
    for (const piece of pieces)
      walk(piece.field, piece.value, format.vocabulary, ({ field, value }) => {
        if (field.type === 'ref' && this.ids.get(field.to)?.has(String(value)) === false)
          getOrInsert(this.others, field.to, () => new Set()).add(String(value));
      });
  }

  write(): OutputSchema {
    const { format, content } = this.compilation;
    const game = gameFieldOf(format);
    // These come first, so that they have the plain names whatever a project calls its own things.
    for (const family of Object.keys(format.vocabulary))
      this.shapeOf({ type: 'part', family, help: '' } as Field, 'other');
    const maps = this.table('maps', this.mapSchema());
    const kinds = mapValues(format.kinds, (field, kind) =>
      this.table(
        kind,
        this.named(`kind ${kind}`, this.nounOf(kind), () => this.schemaOf(field, 'definition')),
      ),
    );
    const { properties = {}, required = [] } = this.shapeOf(game, 'other');
    const stats = this.table('stats', properties.stats!.additionalProperties as OutputSchema);
    return {
      $schema: 'http://json-schema.org/draft-07/schema#',
      title: 'Content',
      description: `The compiled content of ${content.title}.`,
      ...closed({ ...properties, stats, ...kinds, maps }, [
        ...required,
        ...Object.keys(kinds),
        'maps',
      ]),
      definitions: this.definitions,
    };
  }

  /** Refers to the definition for `key`, which is made once and named after `noun`. */
  private named(key: string, noun: string, make: () => OutputSchema): OutputSchema {
    if (!this.names.has(key)) {
      const stem = wordsOf(noun)
        .split(' ')
        .map(capitalize)
        .join('')
        .replace(/^(?=\d|$)/, '_');
      const taken = ['Content', 'Record', 'Partial', ...this.names.values()];
      let name = stem;
      for (let number = 2; taken.includes(name); number++) name = `${stem}${number}`;
      this.names.set(key, name);
      this.definitions[name] = make();
    }
    return { $ref: DEFINITIONS + encodeURIComponent(this.names.get(key)!) };
  }

  private nounOf(to: string): string {
    const { format } = this.compilation;
    return isKindOf(format, to) && to !== 'npcs' ? format.kinds[to].noun : singularOf(to);
  }

  private idSchema(to: string): OutputSchema {
    const ids = this.ids.get(to);
    if (!ids) return { type: 'string' };
    return this.named(`id ${to}`, `${this.nounOf(to)} id`, () => oneOf([...ids]));
  }

  /** Has an entry for every id. */
  private table(to: string, entry: OutputSchema): OutputSchema {
    const required = [...this.ids.get(to)!];
    return {
      type: 'object',
      propertyNames: this.idSchema(to),
      required,
      additionalProperties: entry,
    };
  }

  private mapSchema(): OutputSchema {
    const classes = Object.entries(objectFieldsOf(this.compilation.format));
    const object = this.named('object', 'map object', () => ({
      anyOf: classes.map(([name, field]) =>
        this.named(`class ${name}`, `${name} object`, () => this.schemaOf(field, 'other')),
      ),
    }));
    return this.named('map', 'game map', () => {
      const { properties, required = [] } = this.shapeOf(MAP_FIELD, 'other');
      const objects: OutputSchema = { type: 'array', items: object };
      return closed({ ...properties, objects }, [...required, 'objects']);
    });
  }

  private schemaOf(field: Field, within: Within): OutputSchema {
    return { ...(field.help && { description: field.help }), ...this.shapeOf(field, within) };
  }

  private recordSchema({ fields, partial }: RecordField, outer: Within): OutputSchema {
    const within = partial ? 'changes' : outer;
    return closed(
      mapValues(fields, (field) => this.schemaOf(field, within)),
      Object.keys(fields).filter((key) => isAlwaysThere(fields[key]!, within)),
    );
  }

  private shapeOf(field: Field, within: Within): OutputSchema {
    const { texts, format } = this.compilation;
    switch (field.type) {
      case 'text':
      case 'dice':
        return { type: 'string' };
      case 'integer':
      case 'number':
      case 'chance':
        return texts.has(field) ? { type: 'string' } : numberSchema(field);
      case 'switch':
        return { type: 'boolean' };
      case 'choice':
        return oneOf(field.options);
      case 'ref': {
        if (field.toWith) return { type: 'string' };
        const others = this.others.get(field.to);
        const id = this.idSchema(field.to);
        return others ? { anyOf: [id, oneOf([...others])] } : id;
      }
      case 'list':
        return { type: 'array', items: this.shapeOf(field.of, 'other') };
      case 'dictionary':
        return {
          type: 'object',
          ...(field.keys &&
            this.ids.has(field.keys) && { propertyNames: this.idSchema(field.keys) }),
          additionalProperties: this.shapeOf(field.of, within),
        };
      case 'record':
        return this.recordSchema(field, within);
      case 'part':
        return this.named(field.family, field.family, () => ({
          anyOf: Object.entries(format.vocabulary[field.family]).map(([name, part]) =>
            closed({ [name]: this.schemaOf(part, 'other') }),
          ),
        }));
      case 'overrides':
        return { type: 'object', additionalProperties: {} };
      case 'any':
        return {};
    }
  }
}

export const schemaOfOutput = (compilation: Compilation): OutputSchema =>
  new SchemaWriter(compilation).write();
