import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Command } from 'commander';
import sirv from 'sirv';
import { ProblemsError, UsageError } from '../failure';
import { packagePath } from '../folder';
import { wholeNumber } from '../load';
import { print } from '../output';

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
    const advice = `If the editor is running already, open http://${LOOPBACK}:${port}/; else pick another with --port.`;
    throw ProblemsError.about('delvewright', `Port ${port} is in use. ${advice}`);
  }
  return (server.address() as AddressInfo).port;
}

export const edit = new Command('edit')
  .summary('open the editor')
  .description('Serves the editor on this machine. Projects are kept in the browser, by port.')
  .option('--port <number>', 'the port; 0 picks a free one', wholeNumber(0, 65535), DEFAULT_PORT)
  .option('--no-open', 'only print the address')
  .allowExcessArguments()
  .addHelpText('after', '\nExample:\n  delvewright edit --port 8080 --no-open')
  .action(async (flags: { port: number; open: boolean }, command: Command) => {
    if (command.args.length > 0) {
      throw new UsageError('The editor cannot open a folder in place. Zip it, and import the zip.');
    }
    const folder = packagePath('dist/editor');
    if (!existsSync(folder)) throw ProblemsError.about(folder, 'Run "npm run build" first.');
    const server = createServer(sirv(folder, { etag: true, dev: true }));
    const url = `http://${LOOPBACK}:${await listen(server, flags.port)}/`;
    print(`Delvewright is running at ${url}`, 'Press Ctrl+C to stop.');
    if (flags.open) openInBrowser(url);
  });
