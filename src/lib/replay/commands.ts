// A tester's commands as text.
import type { TestCommand } from '../engine';
import type { Target } from '../model/names';

/** What the id of each names, if it has one. */
export const NAMED_BY: Record<TestCommand['name'], Target | undefined> = {
  invulnerable: undefined,
  reveal: undefined,
  spawn: 'monsters',
  give: 'items',
  wear: 'items',
  flag: 'flags',
  level: undefined,
  go: 'levels',
  resume: undefined,
};

export const testCommand = (name: TestCommand['name'], id = '', number = 1): TestCommand => ({
  type: 'test',
  name,
  id,
  number,
});

/** As `!reveal`, `!give:sword` or `!go:depths:3`. */
export function printCommand({ name, id, number }: TestCommand): string {
  const words = [name, id.replace(/[\s:%]/g, encodeURIComponent), number === 1 ? '' : number];
  return `!${words.join(':').replace(/:+$/, '')}`;
}

export function parseCommand(text: string): TestCommand | undefined {
  const [, name = '', id = '', number = '1'] =
    /^!(\w+)(?::([^:]*))?(?::(\d{1,9}))?$/.exec(text) ?? [];
  if (!Object.hasOwn(NAMED_BY, name)) return undefined;
  try {
    return testCommand(name as TestCommand['name'], decodeURIComponent(id), Number(number));
  } catch {
    return undefined;
  }
}
