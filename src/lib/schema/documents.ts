// The files in schemas/, by name.
import { FORMAT } from '../engine';
import { KINDS, type Field } from '../model/fields';
import { fieldSchema, ID_PATTERN, sharedDefinitions, type Schema } from './field-schema';
import { TILED_SCHEMAS } from './tiled';

const DRAFT = 'http://json-schema.org/draft-07/schema#';

function document(title: string, field: Field, extra: Schema = {}): Schema {
  const definitions = sharedDefinitions(FORMAT.vocabulary);
  return { $schema: DRAFT, title, ...fieldSchema(field), ...extra, definitions };
}

const OBJECTS: Field = {
  type: 'record',
  noun: 'map object',
  help: 'The properties of a map object, under the name of its class. In Tiled, a list is comma-separated.',
  fields: FORMAT.objects,
};

export function schemaDocuments(): Record<string, Schema> {
  const documents: Record<string, Schema> = {
    'game.schema.json': document('Delvewright game', FORMAT.game),
    'objects.schema.json': document('Delvewright map objects', OBJECTS),
  };
  for (const [kind, schema] of Object.entries(TILED_SCHEMAS)) {
    documents[`${kind}.schema.json`] = { $schema: DRAFT, title: `Tiled ${kind}`, ...schema };
  }
  for (const kind of KINDS) {
    const file: Field = {
      type: 'dictionary',
      help: `Maps ids to ${kind}.`,
      of: FORMAT.kinds[kind],
    };
    const ids = { propertyNames: { pattern: ID_PATTERN } };
    documents[`${kind}.schema.json`] = document(`Delvewright ${kind}`, file, ids);
  }
  return documents;
}
