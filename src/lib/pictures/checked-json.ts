// JSON that other programs wrote, held to the shape that is expected of it.
import { safeParse, type GenericSchema, type InferOutput } from 'valibot';
import { readDocument, TiledError } from '../tiled';

/** Makes the error to throw. `place` is a line or a path within the file, or empty for all of it. */
type Refuse = (place: string, cause: string) => Error;

export function parsedJson(text: string, refuse: Refuse): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    try {
      // Slower, but it says where and why.
      if (/^\s*\{/.test(text)) readDocument(text);
    } catch (error) {
      if (error instanceof TiledError) throw refuse(`line ${error.line}`, error.message);
    }
    throw refuse('', text.trim() ? 'This is not valid JSON.' : 'This file is empty.');
  }
}

export function checked<Shape extends GenericSchema>(
  shape: Shape,
  value: unknown,
  refuse: Refuse,
): InferOutput<Shape> {
  const result = safeParse(shape, value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path = [], expected, received, kind, input, message }] = result.issues;
  const place = path.map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');
  const cause =
    input === undefined
      ? 'This is missing.'
      : kind === 'schema' || expected
        ? `Expected ${expected}, not ${received.slice(0, 40)}.`
        : message;
  throw refuse(place.replace(/^\./, ''), cause);
}
