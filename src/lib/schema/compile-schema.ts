// The builds for Node put src/node/compile-schema.ts in this file's place.
import { Ajv, type ValidateFunction } from 'ajv';
import { AJV_OPTIONS } from './ajv-options';

const ajv = new Ajv(AJV_OPTIONS);

export const compileSchema = (json: string): ValidateFunction =>
  ajv.compile(JSON.parse(json) as object);
