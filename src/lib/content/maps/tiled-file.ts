// One of Tiled's files in a project: read, and held against its schema.
import { dataAt, type Data } from '../../model/data';
import { didYouMean } from '../../model/suggest';
import { TILED_SCHEMAS } from '../../schema/tiled';
import { violationsOfSchema, type Violation } from '../../schema/validator';
import { listOf, quoted } from '../../text/grammar';
import { offsetOf, outlineOf, readDocument, TiledError } from '../../tiled';
import type { Outline, Sourced, TiledDocument } from '../../tiled';
import { TYPE_WORDS, type Attribute } from '../../tiled/codec/attributes';
import { conflictIn } from '../conflict-markers';
import { decodeText } from '../encoding';
import type { ProjectFile } from '../files';
import { positionsIn, type Problem, type Severity } from '../problem';

function describe({ type, min, max, options }: Attribute): string {
  if (options) return listOf(quoted(options));
  if (min === undefined) return TYPE_WORDS[type];
  return `${TYPE_WORDS[type]} from ${min} ${max === undefined ? 'up' : `to ${max}`}`;
}

function explain(violation: Violation, outline: Outline): { message: string; offset: number } {
  const path = 'key' in violation ? [...violation.path, violation.key] : violation.path;
  const { name, offset, attribute } = outline.at(path);
  if (violation.type === 'missing') return { offset, message: `"${name}" is missing here.` };
  const value: Data | undefined = dataAt(outline.data, path);
  if (!attribute) return { offset, message: `"${name}" cannot hold ${JSON.stringify(value)}.` };
  const guess = didYouMean(String(value), attribute.options ?? []);
  return {
    offset,
    message: `"${name}" must be ${describe(attribute)}, not ${JSON.stringify(value)}.${guess}`,
  };
}

export class TiledFile {
  readonly text: string;
  /** Absent if the file is none of Tiled's, or cannot be read. */
  readonly document: TiledDocument | undefined;
  readonly error: TiledError | undefined;
  /** Why it cannot be read, or where it breaks its schema. */
  readonly problems: Problem[] = [];
  private readonly positionOf;

  constructor(
    readonly path: string,
    readonly file: ProjectFile,
    before?: TiledDocument,
  ) {
    this.text = ('text' in file ? file : decodeText(file.bytes)).text;
    this.positionOf = positionsIn(this.text);
    try {
      this.document = readDocument(this.text, before);
    } catch (error) {
      if (!(error instanceof TiledError)) throw error;
      const conflict = conflictIn(this.text);
      const { line, column } = conflict ? this.positionOf(conflict.offset) : error;
      this.error = conflict ? new TiledError(conflict.message, line, column) : error;
      this.problems.push(this.problemOf(this.error));
    }
    if (!this.document) return;
    const outline = outlineOf(this.document);
    for (const violation of violationsOfSchema(TILED_SCHEMAS[this.document.kind], outline.data)) {
      const { message, offset } = explain(violation, outline);
      this.problems.push(this.problemOf({ message, ...this.positionOf(offset) }));
    }
  }

  problemOf({ message, line, column }: Pick<Problem, 'message' | 'line' | 'column'>): Problem {
    return { severity: 'error', file: this.path, line, column, message, owner: this.path };
  }

  problemAt(
    thing: Sourced,
    message: string,
    severity: Severity = 'error',
    attribute?: string,
  ): Problem {
    return {
      ...this.problemOf({ message, ...this.positionOf(offsetOf(thing, attribute)) }),
      severity,
    };
  }
}
