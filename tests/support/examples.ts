import { readFileSync } from 'node:fs';

/** The code blocks of one language in a page of the manual. */
export const blocksIn = (page, language) =>
  [...readFileSync(page, 'utf8').matchAll(/^```(\w+)\n([^]*?)^```$/gm)]
    .filter((block) => block[1] === language)
    .map((block) => block[2]);

/** What an example says that it prints, in comments after its `console.log`s. */
export const promisedBy = (example) =>
  [...example.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => `${line}\n`).join('');
