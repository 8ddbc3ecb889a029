// A project in a folder on disk, reached through the server of `delvewright edit FOLDER`.
import { bytesOf, fileFromBytes } from '../content/files';
import { fromBase64, toBase64 } from '../model/base64';
import type { ProjectStore, Revision, Revisions, Version } from './project-store';

/** Starts the id of every such project. */
export const FOLDER_PREFIX = 'folder-';

/** With its content in base64. In a write, `revision` is the one that it builds on. */
export interface WireFile {
  path: string;
  content?: string;
  revision?: Revision;
}

/** Each call is a POST of JSON to `/api/PROJECT/NAME`, with the token as a bearer. */
export interface FolderCalls {
  stamp(request: object): { stamp: string };
  changes(request: { known: WireFile[] }): {
    folder: string;
    files: WireFile[];
    skippedLinks: string[];
  };
  commit(request: { files: WireFile[] }): { files: WireFile[] } | { conflicts: string[] };
}

const POLL_MS = 250;
const PATIENCE_MS = 30_000;

const STOPPED =
  'The server does not answer. Run "delvewright edit" on the folder again, and open the address ' +
  'that it prints in another tab.';

const revisionsOf = (files: readonly Version[]) =>
  new Map(
    files.flatMap(({ path, revision }) => (revision === undefined ? [] : [[path, revision]])),
  );

export type Caller<Calls> = <Name extends keyof Calls & string>(
  name: Name,
  request: Calls[Name] extends (request: infer Request) => unknown ? Request : never,
) => Promise<Calls[Name] extends (request: never) => infer Answer ? Answer : never>;

/** `token` is asked each time, since a server that is started again has a new one. */
export function folderCaller<Calls>(id: string, token: () => string, origin = ''): Caller<Calls> {
  return async (name, request) => {
    const response = await fetch(`${origin}/api/${id}/${name}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token()}`, 'content-type': 'application/json' },
      body: JSON.stringify(request),
      signal: AbortSignal.timeout(PATIENCE_MS),
    }).catch(() => undefined);
    const answer = await response?.json().catch(() => undefined);
    if (!response?.ok || !answer) throw new Error(answer?.error ?? STOPPED);
    return answer;
  };
}

export function folderStore(id: string, token: () => string, origin = ''): ProjectStore {
  const call = folderCaller<FolderCalls>(id, token, origin);

  async function changes(revisions: Revisions) {
    const known = [...revisions].map(([path, revision]) => ({ path, revision }));
    const { files, ...about } = await call('changes', { known });
    const versions = files.map(({ path, content, revision }): Version =>
      content === undefined
        ? { path }
        : { path, revision, file: fileFromBytes(path, fromBase64(content)) },
    );
    return { ...about, versions };
  }

  return {
    async load() {
      const { versions, ...about } = await changes(new Map());
      const files = new Map(versions.map(({ path, file }) => [path, file!]));
      return { ...about, files, revisions: revisionsOf(versions) };
    },

    changesSince: async (known) => (await changes(known)).versions,

    async commit(writes) {
      const files = writes.map(({ path, file, base }) => ({
        path,
        content: file && toBase64(bytesOf(file)),
        revision: base,
      }));
      const answer = await call('commit', { files });
      return 'conflicts' in answer ? answer : { revisions: revisionsOf(answer.files) };
    },

    watch(listener) {
      let last: string | undefined;
      let isWatching = true;
      void (async () => {
        while (isWatching) {
          const { stamp } = await call('stamp', {}).catch(() => ({ stamp: '' }));
          if (stamp !== last && isWatching) listener();
          last = stamp;
          await new Promise((resolve) => setTimeout(resolve, POLL_MS));
        }
      })();
      return () => void (isWatching = false);
    },
  };
}
