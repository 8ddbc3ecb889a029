import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Command } from 'commander';
import { ProblemsError } from '../../node/errors';
import { packagePath, requireProject } from '../../node/folder';
import { wholeNumber } from '../load';
import { print } from '../output';
import { editorServer, shareFolder } from '../server/editor-server';

const LOOPBACK = '127.0.0.1';

/** A browser keeps projects by address, so the port must be the same from one day to the next. */
const DEFAULT_PORT = 4747;

function openInBrowser(url: string): void {
  const openers: Record<string, string[]> = { darwin: ['open'], win32: ['cmd', '/c', 'start', ''] };
  const [command, ...flags] = openers[process.platform] ?? ['xdg-open'];
  // With no desktop to open it on, the printed address is enough.
  spawn(command!, [...flags, url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    const advice = `If the editor is running already, it is at http://${LOOPBACK}:${port}/. For a second one, pick another --port.`;
    throw ProblemsError.about('delvewright', `Port ${port} is in use. ${advice}`);
  }
  return (server.address() as AddressInfo).port;
}

export const edit = new Command('edit')
  .summary('open the editor')
  .description(
    'Serves the editor on this machine. Given a folder, it edits that in place; ' +
      'other projects are kept in the browser, by port.',
  )
  .argument('[project]', 'the project folder')
  .option('--port <number>', 'the port; 0 picks a free one', wholeNumber(0, 65535), DEFAULT_PORT)
  .option('--no-open', 'only print the address')
  .addHelpText('after', '\nExample:\n  delvewright edit my-game --port 8080 --no-open')
  .action(async (project: string | undefined, flags: { port: number; open: boolean }) => {
    if (project !== undefined) requireProject(project);
    const folder = project === undefined ? undefined : shareFolder(project);
    const editorFiles = packagePath('dist/editor');
    if (!existsSync(editorFiles)) {
      throw ProblemsError.about(editorFiles, 'Run "npm run build" first.');
    }
    const port = await listen(editorServer(editorFiles, folder), flags.port);
    const place = folder ? `?token=${folder.token}#/edit/${folder.id}/` : '';
    const url = `http://${LOOPBACK}:${port}/${place}`;
    print(`Delvewright is running at ${url}`, 'Press Ctrl+C to stop.');
    if (flags.open) openInBrowser(url);
  });
