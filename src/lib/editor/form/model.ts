import type { Problem } from '../../content/problem';
import type { Data, KeyPath } from '../../model/data';
import type { Field } from '../../model/fields';

export interface Shown {
  value: Data | undefined;
  /** Whether it is written right here, so that it can be reset. */
  isOwn: boolean;
  /** The id of the definition that it is inherited from; missing for a default. */
  from?: string;
}

/** What a form edits. Paths are full paths from its root, whatever shorthands the text uses. */
export interface FormModel {
  shown(path: KeyPath): Shown;
  /** After inheritance and modifiers. */
  resolved(path: KeyPath): Data | undefined;
  problemsAt(path: KeyPath): Problem[];
  /** Keystrokes into one field make one undo step when `isTyping`. */
  set(path: KeyPath, value: Data, isTyping?: boolean): void;
  remove(path: KeyPath, isTyping?: boolean): void;
  move(list: KeyPath, from: number, to: number): void;
  rename(path: KeyPath, name: string): void;
  /** Whether the text here is an id that other things refer to, so that to set it renames them. */
  isId?(path: KeyPath): boolean;
  /** Whether a value that is set here moves the entry that holds it to the top of its list. */
  lifts?(path: KeyPath): boolean;
}

/** Whether a field of the record at `path` matters, given its neighbors' values. */
export const isRelevant = (form: FormModel, path: KeyPath, { onlyWith }: Field): boolean =>
  !onlyWith || onlyWith[1].includes(String(form.shown([...path, onlyWith[0]]).value));

export const pathKey = (path: KeyPath): string => JSON.stringify(path);
