// The files in schemas/, by name.
import { FORMAT } from '../engine/format';
import { KINDS, type Field } from '../model/fields';
import { fieldSchema, ID_PATTERN, sharedDefinitions, type Schema } from './field-schema';

const DRAFT = 'http://json-schema.org/draft-07/schema#';

function document(title: string, field: Field, extra: Schema = {}): Schema {
  const definitions = sharedDefinitions(FORMAT.vocabulary);
  return { $schema: DRAFT, title, ...fieldSchema(field), ...extra, definitions };
}

export function schemaDocuments(): Record<string, Schema> {
  const documents: Record<string, Schema> = {
    'game.schema.json': document('Delvewright game', FORMAT.game),
  };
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
