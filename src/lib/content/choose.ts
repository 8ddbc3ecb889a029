import { resolveContent } from '../engine';
import type { Choices } from '../model/bundle';
import type { Checked } from './checker';
import { problemsWith } from './checks/choices';
import { checkOverride } from './checks/overrides';
import { isError, type Problem } from './problem';

/** Stands in for a file's name in a problem with a value that was given from outside. */
export const OVERRIDE_SOURCE = '--set';

/** What is wrong with playing under these choices, beyond the project's own problems. */
export function checkChoicesMade({ catalog, bundle }: Checked, choices: Choices): Problem[] {
  const { difficulty, overrides = [] } = choices;
  if (overrides.length === 0) return [];
  const content = resolveContent(bundle, { difficulty });
  const faults = overrides.flatMap((override, index) =>
    checkOverride(catalog, content, override)
      .findings.filter(isError)
      .map(({ message }): Problem => {
        return { severity: 'error', file: OVERRIDE_SOURCE, line: index + 1, column: 1, message };
      }),
  );
  return faults.length > 0 ? faults : problemsWith(catalog, bundle, choices).filter(isError);
}
