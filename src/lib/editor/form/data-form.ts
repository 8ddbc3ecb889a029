import type { Problem } from '../../content/problem';
import { validate } from '../../content/validate';
import {
  dataAt,
  withDataAt,
  withMoved,
  withoutDataAt,
  type Data,
  type DataMap,
  type KeyPath,
} from '../../model/data';
import type { RecordField } from '../../model/fields';
import { pathKey, type FormModel, type Shown } from './model';
import { lookUp, planWrite } from './values';

/** A form over plain data that has no text of its own to keep, such as a map object's rules. */
export class DataForm implements FormModel {
  private readonly problems: Problem[];

  constructor(
    private readonly field: RecordField,
    private readonly written: DataMap,
    private readonly save: (written: DataMap, isTyping: boolean) => void,
    /** What unset fields would be, where that is not their default. */
    private readonly base: DataMap = {},
  ) {
    const place = { file: '', line: 1, column: 1, severity: 'error' } as const;
    this.problems = validate(field, written, field.noun).findings.map((finding) => ({
      ...place,
      ...finding,
    }));
  }

  shown(path: KeyPath): Shown {
    const { value, layer } = lookUp(this.field, [this.written, this.base], path);
    return { value, isOwn: layer === 0 };
  }

  resolved(): undefined {
    return undefined;
  }

  problemsAt(path: KeyPath): Problem[] {
    return this.problems.filter((problem) => pathKey(problem.path!) === pathKey(path));
  }

  set(path: KeyPath, value: Data, isTyping = false): void {
    const write = planWrite(
      this.field,
      this.written,
      { path, value },
      (at) => this.shown(at).value,
    );
    this.save(withDataAt(this.written, write.path, write.value) as DataMap, isTyping);
  }

  remove(path: KeyPath, isTyping = false): void {
    const parent = path.slice(0, -1);
    if (dataAt(this.written, path) !== undefined)
      this.save(withoutDataAt(this.written, path) as DataMap, isTyping);
    else if (typeof path.at(-1) === 'number')
      this.set(parent, withoutDataAt(this.shown(parent).value!, path.slice(-1)));
    // A part's lone parameter: without it, the part is just its name.
    else if (this.shown(path).isOwn) this.set(parent.slice(0, -1), String(parent.at(-1)));
  }

  move(list: KeyPath, from: number, to: number): void {
    this.set(list, withMoved(this.shown(list).value as Data[], from, to));
  }

  rename(path: KeyPath, name: string): void {
    const renamed = withDataAt(
      this.written,
      [...path.slice(0, -1), name],
      dataAt(this.written, path) ?? null,
    );
    if (name !== path.at(-1)) this.save(withoutDataAt(renamed, path) as DataMap, false);
  }
}
