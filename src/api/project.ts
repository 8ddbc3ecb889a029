// Loading and checking a project, from a folder or from memory.
import { ProblemsError, problemsOf, UsageError } from '../node/errors';
import { openFolder } from '../node/folder';
import { inspectFiles, requireHero, requireValid, type Loaded } from '../node/inspect';
import { decodeText } from '../lib/content/encoding';
import { fileFromBytes, isStray, isText, type Files } from '../lib/content/files';
import type { Problem as PlacedProblem } from '../lib/content/problem';
import { readProject } from '../lib/content/read-project';
import { resolveContent } from '../lib/engine';
import type { Data } from '../lib/model/data';

/** A project's folder, or its files by their paths within it. */
export type Source = string | Readonly<Record<string, string | Uint8Array>>;

export interface LoadOptions {
  /** Left out, the game's default. */
  difficulty?: string;
  /** One of the game's `heroes`. Left out, its own. */
  hero?: string;
  /** Changes by path, as with `--set`: `{ 'monsters.*.hp': { times: 2 } }`. */
  set?: Readonly<Record<string, Data>>;
}

export interface Problem {
  severity: 'error' | 'warning';
  /** Within the project. A fault in the option `set` has `--set` here. */
  file: string;
  /** Counted from 1, as is the column. */
  line: number;
  column: number;
  message: string;
}

/** What `load` gives, for the other functions to take. It never changes. */
export interface Project {
  readonly title: string;
  readonly warnings: readonly Problem[];
}

const contents = new WeakMap<Project, Loaded>();

const plain = (problems: readonly PlacedProblem[]): Problem[] =>
  problems.map(({ severity, file, line, column, message }) => {
    return { severity, file, line, column, message };
  });

function filesIn(given: Exclude<Source, string>): Files {
  const listed = Object.entries(given).flatMap(([name, content]) => {
    const path = name.replaceAll('\\', '/').replace(/^\.\//, '');
    // Text that is given as text is not decoded again, whatever encoding it declares.
    const read = () =>
      typeof content === 'string' && isText(path)
        ? decodeText(Buffer.from(content), 'utf-8')
        : fileFromBytes(path, Buffer.from(content));
    return isStray(path) ? [] : [[path, { size: Buffer.byteLength(content), read }] as const];
  });
  return readProject(new Map(listed));
}

function read(source: Source): { files: Files; skippedLinks?: string[] } {
  try {
    return typeof source === 'string' ? openFolder(source) : { files: filesIn(source) };
  } catch (error) {
    throw new ProblemsError(problemsOf(error));
  }
}

function inspect(source: Source, { difficulty, hero, set = {} }: LoadOptions): Loaded {
  const overrides = Object.entries(structuredClone(set)).map(([path, value]) => ({ path, value }));
  const { files, skippedLinks } = read(source);
  return inspectFiles(files, { difficulty, hero, overrides }, skippedLinks);
}

/** Every error and warning in a project, in reading order. */
export function check(source: Source, options: LoadOptions = {}): Problem[] {
  try {
    return plain(inspect(source, options).problems);
  } catch (error) {
    if (error instanceof ProblemsError) return plain(error.problems);
    throw error;
  }
}

/**
 * Reads and checks a project, and settles its difficulty, hero and changes.
 * @throws ProblemsError if it has errors or cannot be read.
 */
export function load(source: Source, options: LoadOptions = {}): Project {
  const loaded = requireValid(inspect(source, options));
  requireHero(loaded.catalog, options.hero);
  const { title } = resolveContent(loaded.bundle, loaded.choices);
  const project = { title, warnings: plain(loaded.problems) };
  contents.set(project, loaded);
  return project;
}

export function contentsOf(project: Project): Loaded {
  const loaded = contents.get(project);
  if (!loaded) throw new UsageError('This is not a project. Pass what load() returned.');
  return loaded;
}
