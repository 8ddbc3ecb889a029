import { fstatSync, writeFileSync } from 'node:fs';
import { reportFailure } from './failure';
import { exitCodeAfter, programFor } from './program';

// Not Commander's default command: with that, a mistyped command would start the editor.
const words = process.argv.slice(2);
const isBare = words.length === 0 || /^--(port|no-open)/.test(words[0]!);

function outputFailed(error: NodeJS.ErrnoException): never {
  // A reader such as `head` may close the pipe early, which is no failure.
  if (error.code === 'EPIPE') process.exit();
  process.exit(reportFailure(Object.assign(error, { path: 'standard output' }), false));
}

process.stdout.on('error', outputFailed);

// Node's own stream takes a write that only partly fits on the disk for a whole one.
if (fstatSync(process.stdout.fd).isFile()) {
  process.stdout._write = (chunk: Uint8Array, _, done) => {
    try {
      writeFileSync(process.stdout.fd, chunk);
      done();
    } catch (error) {
      outputFailed(error as Error);
    }
  };
}

// Left to itself, V8 lets the heap grow fourfold before it frees the tree of a large map's parser.
if (words[0] === 'convert')
  process.getBuiltinModule('node:v8').setFlagsFromString('--heap-growing-percent=30');

try {
  const whole = isBare ? ['edit', ...words] : words;
  await (await programFor(whole[0])).parseAsync(whole, { from: 'user' });
} catch (error) {
  process.exitCode = exitCodeAfter(error, words);
}
