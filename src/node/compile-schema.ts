// Stands in for lib/schema/compile-schema.ts in the builds for Node, where every command starts cold.
import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import type * as AjvModule from 'ajv';
import type { ValidateFunction } from 'ajv';
import { AJV_OPTIONS } from '../lib/schema/ajv-options';
import { VALIDATOR_SOURCES } from './precomputed/validator-sources';

const require = createRequire(import.meta.url);

let ajv: AjvModule.Ajv | undefined;

/** Ajv itself is loaded only for a schema that the build could not know, such as an own type's. */
export function compileSchema(json: string): ValidateFunction {
  const source = VALIDATOR_SOURCES[json];
  if (source === undefined) {
    ajv ??= new (require('ajv') as typeof AjvModule).Ajv(AJV_OPTIONS);
    return ajv.compile(JSON.parse(json) as object);
  }
  const module = {} as { exports: ValidateFunction };
  compileFunction(source, ['module', 'require'])(module, require);
  return module.exports;
}
