import type { Kind } from '../../model/fields';

/**
 * The file for a new definition, of the `files` that its kind has: the first of those that are
 * `near`, such as its parent's, or else the usual one. Of several files, the first by name may be
 * for something else, as `allies.yaml` is.
 */
export const fileForNew = (
  kind: Kind,
  files: readonly string[],
  near: readonly unknown[] = [],
): string =>
  near.flatMap((path) => files.filter((file) => file === path))[0] ??
  (files.length === 1 ? files[0]! : `${kind}/${kind}.yaml`);
