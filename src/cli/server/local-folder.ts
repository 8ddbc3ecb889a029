// The hidden folder of a project that holds what is kept with it, but is no part of the game.
import * as fs from 'node:fs';
import { join } from 'node:path';
import { entryAt, unlessGone } from '../../node/disk/inside';
import { writeFile } from '../../node/disk/write-file';
import { ProblemsError, UsageError } from '../../node/errors';

const LOCAL_FOLDER = '.delvewright';

const NAME = /^[\w-]{1,100}$/;

type Section = 'saves' | 'scores' | 'snapshots' | 'contents';

const endingIn = (section: Section): string => (section === 'contents' ? '' : '.json');

/** Files by section and name. It follows no link, since the folder may have come from anyone. */
export class LocalFolder {
  constructor(private readonly root: string) {}

  names(section: Section): string[] {
    const ending = endingIn(section);
    const entries = unlessGone(() => fs.readdirSync(this.pathOf(section), { withFileTypes: true }));
    return (entries ?? [])
      .filter((entry) => entry.isFile() && entry.name.endsWith(ending))
      .map(({ name }) => name.slice(0, name.length - ending.length))
      .filter((name) => NAME.test(name));
  }

  read(section: Section, name: string): Buffer | undefined {
    return unlessGone(() => fs.readFileSync(this.fileOf(section, name)));
  }

  write(section: Section, name: string, content: string | Uint8Array): void {
    const file = this.fileOf(section, name);
    const ignore = this.pathOf('.gitignore');
    if (!entryAt(ignore)) writeFile(ignore, '*\n');
    writeFile(file, content);
  }

  remove(section: Section, name: string): void {
    fs.rmSync(this.fileOf(section, name), { force: true });
  }

  private fileOf(section: Section, name: unknown): string {
    if (typeof name !== 'string' || !NAME.test(name))
      throw new UsageError('An id holds only letters, digits, - and _.');
    return this.pathOf(section, name + endingIn(section));
  }

  private pathOf(...names: string[]): string {
    return [LOCAL_FOLDER, ...names].reduce((folder, name) => {
      const path = join(folder, name);
      if (entryAt(path)?.isSymbolicLink())
        throw ProblemsError.about(path, 'This is a link, so nothing is kept there. Remove it.');
      return path;
    }, this.root);
  }
}
