// What the editor may ask about the snapshots, saves and scores that are kept with the folder.
import { isSwitch, isText, listOf, shaped, type Test } from '../../lib/replay/shape';
import type { LocalDataCalls, WireSnapshot } from '../../lib/storage/local-data';
import { answerInstead, type RunRecord, type Written } from '../../lib/storage/save-store';
import { UsageError } from '../../node/errors';
import { LocalFolder } from './local-folder';

export type LocalCalls = {
  [Name in keyof LocalDataCalls]: (request: unknown) => Promise<ReturnType<LocalDataCalls[Name]>>;
};

const isPairs = listOf((pair) => listOf(isText)(pair) && (pair as string[]).length === 2);

const isSnapshot = shaped<WireSnapshot>({
  id: isText,
  format: Number.isFinite,
  time: Number.isFinite,
  label: isText,
  isNamed: isSwitch,
  contents: isPairs,
});

/** A call whose request has passed `tests`. */
function checked<Name extends keyof LocalDataCalls>(
  name: Name,
  tests: Record<keyof Parameters<LocalDataCalls[Name]>[0], Test>,
  work: (request: Parameters<LocalDataCalls[Name]>[0]) => ReturnType<LocalDataCalls[Name]>,
) {
  return async (request: unknown) => {
    if (!shaped(tests)(request)) throw new UsageError(`This is not a request for "${name}".`);
    return work(request as never);
  };
}

export function localDataCalls(root: string): LocalCalls {
  const folder = new LocalFolder(root);

  /** A damaged one has nothing but its id, so that a player is told of it and can delete it. */
  function read<T>(section: 'saves' | 'scores' | 'snapshots', id: string): T | undefined {
    const bytes = folder.read(section, id);
    try {
      return bytes && ({ ...JSON.parse(String(bytes)), id } as T);
    } catch {
      return { id } as T;
    }
  }

  const all = <T>(section: 'saves' | 'scores' | 'snapshots'): T[] =>
    folder.names(section).flatMap((id) => read<T>(section, id) ?? []);

  function write(section: 'saves' | 'scores', record: RunRecord): { written: Written } {
    const { id } = record;
    const answer = answerInstead(record, read('saves', id), read('scores', id));
    if (answer) return { written: answer };
    folder.write(section, id, JSON.stringify(record));
    if (section === 'scores') folder.remove('saves', id);
    return { written: 'kept' };
  }

  function removeUnusedContents(): void {
    const snapshots = all<WireSnapshot>('snapshots');
    // What a snapshot that cannot be read needs is not known.
    if (!snapshots.every(isSnapshot)) return;
    const used = new Set(snapshots.flatMap(({ contents }) => contents.map(([, key]) => key)));
    for (const key of folder.names('contents')) if (!used.has(key)) folder.remove('contents', key);
  }

  const record = shaped({ id: isText });
  return {
    saves: async () => ({ saves: all('saves') }),
    scores: async () => ({ scores: all('scores') }),
    save: checked('save', { record }, (request) => write('saves', request.record)),
    finish: checked('finish', { record }, (request) => write('scores', request.record)),

    deleteSave: checked('deleteSave', { id: isText }, ({ id }) => {
      folder.remove('saves', id);
      return {};
    }),

    snapshots: async () => ({ snapshots: all<WireSnapshot>('snapshots').filter(isSnapshot) }),

    putSnapshot: checked(
      'putSnapshot',
      { snapshot: isSnapshot, contents: isPairs },
      ({ snapshot, contents }) => {
        for (const [key, content] of contents)
          folder.write('contents', key, Buffer.from(content, 'base64'));
        const stored = new Set(folder.names('contents'));
        const missing = new Set(
          snapshot.contents.flatMap(([, key]) => (stored.has(key) ? [] : key)),
        );
        if (missing.size === 0) folder.write('snapshots', snapshot.id, JSON.stringify(snapshot));
        return { missing: [...missing] };
      },
    ),

    contents: checked('contents', { keys: listOf(isText) }, ({ keys }) => ({
      contents: keys.flatMap((key): [string, string][] => {
        const bytes = folder.read('contents', key);
        return bytes ? [[key, bytes.toString('base64')]] : [];
      }),
    })),

    deleteSnapshots: checked('deleteSnapshots', { ids: listOf(isText) }, ({ ids }) => {
      for (const id of ids) folder.remove('snapshots', id);
      removeUnusedContents();
      return {};
    }),
  };
}
