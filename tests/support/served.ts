import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** Starts `delvewright edit` on a folder. `node` holds more flags for Node itself. */
export async function serve(
  folder,
  { port = 0, node = [], env = {}, program = 'dist/cli.js' } = {},
) {
  const words = [program, 'edit', folder, '--port', String(port), '--no-open'];
  const child = spawn(process.execPath, [...node, ...words], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [exited, output, lines] = [once(child, 'close'), createInterface(child.stdout), []];
  output.on('line', (line) => lines.push(line));
  const [line] = await Promise.race([once(output, 'line'), exited]);
  const url = new URL(/http\S+/.exec(line)[0]);
  return {
    url,
    id: url.hash.split('/')[2],
    token: url.searchParams.get('token'),
    lines,
    stop: () => (child.kill('SIGKILL'), exited),
  };
}
