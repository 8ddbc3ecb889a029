// What the palette offers, and how well each fits what was typed.
import { isStray } from '../../content/files';
import { isError } from '../../content/problem';
import { dataAt, type Data } from '../../model/data';
import { isKind } from '../../model/fields';
import { nameFromId } from '../../model/resolve';
import { nounOf } from '../../project/rename/rename';
import { TARGETS } from '../../names/spans';
import { labOf } from '../lab/place';
import { placeOfName } from '../names/actions';
import { quickFixes, type Action } from '../names/quick-fix';
import type { Place } from '../workspace/place';
import type { Workspace } from '../workspace/workspace.svelte';
import { textCursor } from '../yaml/names';
import { commandsOf, FIX } from './commands';

export interface Entry extends Action {
  detail?: string;
  key?: string;
  place?: Place;
}

const MOST_FIXED = 30;

/** Those nearest to the cursor first. */
function fixes(workspace: Workspace): Entry[] {
  const { file = workspace.fileOf(workspace.place), line = 0 } = textCursor() ?? {};
  const FAR = Number.MAX_SAFE_INTEGER;
  return workspace.checked.problems
    .map((problem) => ({
      problem,
      distance: problem.file === file ? Math.abs(problem.line - line) : FAR - +isError(problem),
    }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MOST_FIXED)
    .flatMap(({ problem }) =>
      quickFixes(workspace, problem).map(({ label, run }) => ({
        label: FIX + label,
        detail: `${problem.file}:${problem.line}`,
        run,
      })),
    );
}

function things(workspace: Workspace): Entry[] {
  const { catalog, content } = workspace.checked;
  const paths = [...workspace.files.keys()].filter((path) => !isStray(path));
  return TARGETS.flatMap((to) =>
    (to === 'files' ? paths : catalog.idsOf(to)).map((id) => {
      const place = placeOfName({ to, id }) ?? { type: 'usages', name: { to, id } };
      const name = isKind(to) && dataAt(content[to] as Data, [id, 'name']);
      const detail = name && name !== nameFromId(id) ? `${nounOf(to)} · ${name}` : nounOf(to);
      return { label: id, detail, place, run: () => workspace.open(place) };
    }),
  );
}

const labs = (workspace: Workspace): Entry[] =>
  workspace.checked.catalog.idsOf('generators').map((id) => ({
    label: `Open the lab of ${id}`,
    run: () => workspace.open(labOf(id)),
  }));

export const entriesOf = (workspace: Workspace): Entry[] => [
  ...commandsOf(workspace)
    .slice(1)
    .map(({ label, keys, run }) => ({ label, key: keys?.[0], run })),
  ...fixes(workspace),
  ...things(workspace),
  ...labs(workspace),
];

/** Every word must be there. Whole names come first, then beginnings, then the rest. */
export function matching(entries: readonly Entry[], query: string): Entry[] {
  const typed = query.trim().toLowerCase();
  const words = typed.split(/\s+/);
  const rank = ({ label }: Entry): number => {
    const name = label.toLowerCase();
    return [name === typed, name.startsWith(typed), name.includes(typed), true].indexOf(true);
  };
  return entries
    .filter(({ label, detail = '' }) => {
      const text = `${label} ${detail}`.toLowerCase();
      return words.every((word) => text.includes(word));
    })
    .map((entry) => ({ entry, rank: rank(entry) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
}
