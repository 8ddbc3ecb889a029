// Serves the editor's own files to anyone on this machine, and a folder only to whoever has its token.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { own } from '../../lib/model/data';
import { inMegabytes, LIMITS } from '../../lib/model/limits';
import { FOLDER_PREFIX } from '../../lib/storage/folder-store';
import { unlessGone } from '../../node/disk/inside';
import { hashBytes } from '../../node/disk/journal';
import { WatchedFolder } from '../../node/disk/watched-folder';
import { problemsOf, UsageError } from '../../node/errors';
import { folderCalls } from './folder-calls';
import { localDataCalls } from './local-data-calls';

const LOCAL_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

export interface SharedFolder {
  /** The same for a folder every time, since the browser files its choices for the project by it. */
  id: string;
  token: string;
  calls: Record<string, (request: unknown) => Promise<object>>;
}

export function shareFolder(path: string): SharedFolder {
  const folder = new WatchedFolder(path);
  return {
    id: FOLDER_PREFIX + hashBytes(folder.root).slice(0, 12),
    token: randomBytes(18).toString('base64url'),
    calls: { ...folderCalls(folder), ...localDataCalls(folder.root) },
  };
}

function reply(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify(body));
}

/** Another site's page has another Origin, or another Host if it has pointed its name here. */
const isLocal = ({ headers: { host = '', origin } }: IncomingMessage): boolean =>
  LOCAL_HOST.test(host) && (origin === undefined || origin === `http://${host}`);

function hasToken({ headers }: IncomingMessage, token: string): boolean {
  const digest = (text: string) => Buffer.from(hashBytes(text));
  return timingSafeEqual(digest(headers.authorization ?? ''), digest(`Bearer ${token}`));
}

async function readJson(request: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    if ((size += chunk.length) <= LIMITS.projectBytes) chunks.push(chunk);
  }
  if (size > LIMITS.projectBytes) {
    throw new UsageError(`Over ${inMegabytes(LIMITS.projectBytes)} cannot be saved at once.`);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw new UsageError('The request is not JSON.');
  }
}

async function answer(request: IncomingMessage, folder?: SharedFolder): Promise<[number, object]> {
  const [, , id, name = ''] = request.url!.split('/');
  if (!folder || id !== folder.id) {
    return [404, { error: 'The server is not editing this folder. Run "delvewright edit" on it.' }];
  }
  if (!hasToken(request, folder.token)) {
    const error = 'The server needs its token. Open the address that it printed in another tab.';
    return [401, { error }];
  }
  const call = request.method === 'POST' && own(folder.calls, name);
  if (!call) return [404, { error: 'There is no such call.' }];
  try {
    return [200, await call(await readJson(request))];
  } catch (error) {
    if (error instanceof UsageError) return [400, { error: error.message }];
    const { file, message } = problemsOf(error)[0]!;
    return [500, { error: `${file}: ${message}` }];
  }
}

/** The page's own policy. As a header it also binds the workers, and can forbid framing. */
function policyOf(editorFiles: string): string {
  const page = unlessGone(() => readFileSync(join(editorFiles, 'index.html'), 'utf8')) ?? '';
  const [, policy = "default-src 'none'"] =
    /http-equiv="content-security-policy" content="([^"]+)"/.exec(page) ?? [];
  return `${policy}; frame-ancestors 'self'`;
}

export function editorServer(editorFiles: string, folder?: SharedFolder): Server {
  const serveEditor = sirv(editorFiles, { etag: true, dev: true });
  return createServer(async (request, response) => {
    // Inside another site's frame, the editor could be clicked unawares.
    response.setHeader('x-frame-options', 'SAMEORIGIN');
    response.setHeader('content-security-policy', policyOf(editorFiles));
    response.setHeader('x-content-type-options', 'nosniff');
    response.setHeader('referrer-policy', 'same-origin');
    if (!isLocal(request)) reply(response, 403, { error: "Only this machine's editor is served." });
    else if (request.url!.startsWith('/api/')) reply(response, ...(await answer(request, folder)));
    else serveEditor(request, response);
  });
}
