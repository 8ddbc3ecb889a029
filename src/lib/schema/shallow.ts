// A field's schema without those of its members. Such schemas are small, many fields share one,
// and only those that a project's values reach need compiling.
import { FORMAT } from '../engine';
import type { Field } from '../model/fields';
import { shapeOf, sharedDefinitions, type Schema } from './field-schema';

const anything = (): Schema => ({});

export const SHARED_SCHEMAS = {
  shared: { definitions: sharedDefinitions(FORMAT.vocabulary, anything) },
};

/** As JSON, so that equal schemas can be told. Its references point into `SHARED_SCHEMAS`. */
export const shallowSchemaOf = (field: Field): string =>
  JSON.stringify(shapeOf(field, anything), (key, entry: unknown) =>
    key === '$ref' && typeof entry === 'string' ? `shared${entry}` : entry,
  );
