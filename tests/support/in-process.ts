import { format } from 'node:util';
import { vi } from 'vitest';
import { exitCodeAfter, programFor } from '../../src/cli/program';
import { delvewright as spawned } from './cli';

const program = await programFor();

/** These start threads or go on until they are stopped, so they get a process of their own. */
const needsProcess = (words) =>
  ['simulate', 'tune', 'worth', 'edit'].includes(words[0]) || words.includes('--watch');

/** Runs a command without the cost of starting Node. */
export function delvewright(...words) {
  if (needsProcess(words)) return spawned(...words);
  const printed = { stdout: '', stderr: '' };
  const spies = [
    ['stdout', 'log'],
    ['stderr', 'error'],
  ].flatMap(([stream, method]) => {
    const write = (text) => Boolean((printed[stream] += text));
    return [
      vi.spyOn(process[stream], 'write').mockImplementation(write),
      vi.spyOn(console, method).mockImplementation((...parts) => write(`${format(...parts)}\n`)),
    ];
  });
  try {
    program.parse(words, { from: 'user' });
  } catch (error) {
    process.exitCode = exitCodeAfter(error, words);
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
  const status = process.exitCode ?? 0;
  process.exitCode = undefined;
  return { status, ...printed, json: () => JSON.parse(printed.stdout) };
}
