// What the palette offers, and how well each fits what was typed.
import { isStray } from '../../content/files';
import { isError } from '../../content/problem';
import { dataAt, type Data } from '../../model/data';
import { isKindOf } from '../../model/format';
import { nameFromId } from '../../model/resolve';
import { targetsOf } from '../../names/spans';
import { nounFor } from '../../schema/describe';
import { placeOfName } from '../names/actions';
import { quickFixes, type Action } from '../names/quick-fix';
import type { Place } from '../workspace/place';
import { textCursor } from '../yaml/names';
import type { Workspace } from './command';
import { commandsOf, FIX } from './commands';

export interface Entry extends Action {
  detail?: string;
  key?: string;
  words?: string;
  place?: Place;
}

const MOST_FIXED = 30;

/** Those nearest to the cursor first. */
function fixes({ project, panes }: Workspace): Entry[] {
  const { file = panes.fileOf(panes.place), line = 0 } = textCursor() ?? {};
  const FAR = Number.MAX_SAFE_INTEGER;
  return project.checked.problems
    .map((problem) => ({
      problem,
      distance: problem.file === file ? Math.abs(problem.line - line) : FAR - +isError(problem),
    }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MOST_FIXED)
    .flatMap(({ problem }) =>
      quickFixes(project, problem).map(({ label, run }) => ({
        label: FIX + label,
        detail: `${problem.file}:${problem.line}`,
        run,
      })),
    );
}

function things({ project, panes }: Workspace): Entry[] {
  const { catalog, content } = project.checked;
  const paths = [...project.files.keys()].filter((path) => !isStray(path));
  return targetsOf(project.format).flatMap((to) =>
    (to === 'files' ? paths : catalog.idsOf(to)).map((id) => {
      const place = placeOfName(project.format, { to, id }) ?? { type: 'usages', name: { to, id } };
      const name = isKindOf(project.format, to) && dataAt(content[to] as Data, [id, 'name']);
      const detail =
        name && name !== nameFromId(id)
          ? `${nounFor(project.format, to)} · ${name}`
          : nounFor(project.format, to);
      return { label: id, detail, place, run: () => panes.open(place) };
    }),
  );
}

export const entriesOf = (workspace: Workspace): Entry[] => [
  ...commandsOf(workspace)
    .slice(1)
    .map(({ keys, ...command }) => ({ ...command, key: keys?.[0] })),
  ...workspace.panes.current.commands.map(({ keys, ...command }) => ({
    ...command,
    key: keys?.[0],
    detail: workspace.panes.views.titleOf(workspace.panes.place),
  })),
  ...fixes(workspace),
  ...things(workspace),
];

/** Every word must be there. Whole names come first, then beginnings, then the rest. */
export function matching(entries: readonly Entry[], query: string): Entry[] {
  const typed = query.trim().toLowerCase();
  const words = typed.split(/\s+/);
  const holdsAll = (text: string): boolean => words.every((word) => text.includes(word));
  const rank = ({ label, detail = '', words = '' }: Entry): number => {
    const name = label.toLowerCase();
    const shown = `${name} ${detail.toLowerCase()}`;
    if (!holdsAll(`${shown} ${words}`)) return -1;
    return [
      name === typed,
      name.startsWith(typed),
      name.includes(typed),
      holdsAll(shown),
      true,
    ].indexOf(true);
  };
  return entries
    .map((entry) => ({ entry, rank: rank(entry) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
}
