import { createContext } from 'svelte';
import type { Problem } from '../../content/problem';
import { readTyped } from '../../content/yaml/value';
import { dataAt, type Data, type KeyPath } from '../../model/data';
import type { OwnType } from '../../model/own-types';
import {
  planChange,
  planNewType,
  planRemoval,
  type TypeChange,
} from '../../project/own-types/change';
import {
  typesPathOf,
  typesTextOf,
  withDeclared,
  withSetting,
} from '../../project/own-types/declare';
import type { Declared } from '../../project/own-types/lookup';
import type { Searched } from '../../project/rename/usages';
import { removeValue, renameKey, setValue } from '../../project/yaml/edit';
import { EditError } from '../../project/yaml/target';
import { projectOf } from '../names/actions';
import { notify } from '../ui/notices.svelte';
import type { ProjectState } from '../workspace/project-state.svelte';

const shortNameOf = ({ name }: Declared): string => name.slice(name.indexOf('.') + 1);

/** The edits of the Types page. Each is one step of the history, and one that loses anything asks first. */
export class TypesEditor {
  /** A change that waits for the designer's word. */
  asking = $state.raw<{ label: string; change: TypeChange }>();

  constructor(private readonly project: ProjectState) {}

  get searched(): Searched {
    return projectOf(this.project);
  }

  writtenAt(path: KeyPath): Data | undefined {
    return dataAt(this.project.checked.catalog.types?.written, path);
  }

  /** Those of what stands at `path`, but for what lies under one of the keys in `apart`. */
  problemsAt(path: KeyPath, apart: readonly string[] = []): Problem[] {
    const { problems, catalog } = this.project.checked;
    return problems.filter(
      (one) =>
        one.file === catalog.types?.file &&
        path.every((step, at) => one.path?.[at] === step) &&
        !apart.includes(String(one.path?.[path.length])),
    );
  }

  add(what: string, path: KeyPath, value: Data): void {
    this.#edit(`Add ${what}`, (text) => withDeclared(text, path, value));
  }

  replace(what: string, path: KeyPath, value: Data): void {
    this.#edit(`Set ${what}`, (text) => setValue(text, path, value));
  }

  remove(what: string, path: KeyPath): void {
    this.#edit(`Remove ${what}`, (text) => removeValue(text, path));
  }

  renameKey(path: KeyPath, name: string): void {
    this.#edit(`Rename ${path.at(-1)} to ${name}`, (text) => renameKey(text, path, name));
  }

  /** For a key of a declaration or a check that no value in the project hangs on. */
  set(path: KeyPath, key: string, value?: Data): void {
    this.#edit(`Set ${key} of ${path.slice(1).join('.')}`, () =>
      withSetting(this.searched, path, key, value),
    );
  }

  /** As `set`, for what was typed as YAML. Nothing typed takes the key out. */
  setTyped(path: KeyPath, key: string, typed: string): void {
    const read = typed.trim() === '' ? { value: undefined } : readTyped(typed);
    if ('value' in read) this.set(path, key, read.value);
    else notify(read.message, 'error');
  }

  /** As `set`, for a key that values may no longer fit. */
  narrow(declared: Declared, key: string, value: Data): void {
    this.#propose(`Set ${key} of ${shortNameOf(declared)}`, (project) =>
      planChange(project, declared.name, withSetting(project, declared.path, key, value)),
    );
  }

  setType(declared: Declared, type: OwnType): void {
    this.#propose(`Change ${shortNameOf(declared)} to ${type}`, (project) =>
      planNewType(project, declared, type),
    );
  }

  removeField(declared: Declared): void {
    this.#propose(`Remove ${shortNameOf(declared)}`, (project) => planRemoval(project, declared));
  }

  removeOption(declared: Declared, index: number): void {
    const { name, field, path } = declared;
    this.#propose(`Remove ${field.values?.[index]} from ${shortNameOf(declared)}`, (project) =>
      planChange(project, name, removeValue(typesTextOf(project), [...path, 'values', index])),
    );
  }

  #edit(label: string, change: (text: string) => string): void {
    this.project.editYaml(label, typesPathOf(this.searched), change);
  }

  #propose(label: string, plan: (project: Searched) => TypeChange): void {
    this.project.settle();
    try {
      const change = plan(this.searched);
      if (change.lost.length + change.errors.length > 0) this.asking = { label, change };
      else this.project.edit(label, change.texts);
    } catch (error) {
      if (!(error instanceof EditError)) throw error;
      notify(`${label} cannot be done safely. ${error.message}`, 'error');
    }
  }
}

export const [useTypes, provideTypes] = createContext<TypesEditor>();
