import { readFileSync } from 'node:fs';

/** The code blocks of one language in a page of the manual. */
export const blocksIn = (page, language) =>
  [...readFileSync(page, 'utf8').matchAll(/^```(\w+)\n([^]*?)^```$/gm)]
    .filter((block) => block[1] === language)
    .map((block) => block[2]);

/** What an example says that it prints, in comments after its `console.log`s. */
export const promisedBy = (example) =>
  [...example.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => `${line}\n`).join('');

/** The words of each `delvewright` command in a page, and the file that its output goes to. */
export const commandsIn = (page) =>
  blocksIn(page, 'sh')
    .flatMap((block) => block.split('\n'))
    .filter((line) => line.startsWith('delvewright '))
    .map((line) => {
      const [command, into] = line.replace(/\s+#.*/, '').split(' > ');
      const words = command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
      return { words: words.slice(1), into };
    });
