import type { Compilation } from './compile';
import { schemaOfOutput } from './output-schema';
import { typesOfOutput } from './output-types';

const printed = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** The text of each file that another engine can be given. */
export const COMPILED_FILES = {
  json: ({ content }: Compilation): string => printed(content),
  types: (compilation: Compilation): string => typesOfOutput(schemaOfOutput(compilation)),
  schema: (compilation: Compilation): string => printed(schemaOfOutput(compilation)),
};

export type CompiledFile = keyof typeof COMPILED_FILES;
