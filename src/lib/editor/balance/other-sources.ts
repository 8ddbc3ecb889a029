import type { GeneratorDefinition } from '../../generate/spec';
import { dataAt } from '../../model/data';

/** What decides where a generator puts a monster, besides its entries in the table. */
export function otherSourcesOf(
  { monsters, vaults, stages }: GeneratorDefinition,
  monster: string,
): string[] {
  const isIn = (entries: { ref: string }[]): boolean => entries.some(({ ref }) => ref === monster);
  const sources = [
    ...(isIn(monsters.always) ? ['its entry under "always"'] : []),
    ...[...monsters.table, ...monsters.always]
      .filter((entry) => isIn(entry.with))
      .map(({ ref }) => `the followers of ${ref}`),
    ...[...vaults.table, ...vaults.always]
      .filter((vault) => isIn(vault.monsters.table))
      .map(({ ref }) => `the table of ${ref}`),
    ...stages
      .filter(({ set }) => dataAt(set, ['monsters', 'table']) !== undefined)
      .map(({ minDepth }) => `the table of the stage from floor ${minDepth}`),
  ];
  return [...new Set(sources)];
}
