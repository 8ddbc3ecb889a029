import type { Options } from 'ajv';
import { SHARED_SCHEMAS } from './shallow';

export const AJV_OPTIONS: Options = {
  schemas: SHARED_SCHEMAS,
  allErrors: true,
  strict: false,
  strictNumbers: true,
  validateSchema: false,
  meta: false,
  messages: false,
  ownProperties: true,
  inlineRefs: false,
  // Optimizing the generated code takes longer than it ever saves on files of this size.
  code: { optimize: false },
};
