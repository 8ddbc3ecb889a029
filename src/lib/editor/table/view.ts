import Table from '@lucide/svelte/icons/table-2';
import { isKindOf, kindsOf } from '../../model/format';
import { pluralOf } from '../../schema/describe';
import { capitalize } from '../../text/phrasebook';
import type { View } from '../panes/view';
import type { Focus } from '../workspace/place';
import { chooseCsv, importCsv } from './actions';
import type { TablePlace } from './table.svelte';
import TableView from './TableView.svelte';

export const tableView: View<TablePlace> = {
  type: 'table',
  encode: ({ kind, view }) => (view ? ['table', kind, view] : ['table', kind]),
  decode: ([type, kind = '', view], format) =>
    type === 'table' && isKindOf(format, kind)
      ? { type, kind, view: view === 'tree' || view === 'plot' ? view : undefined }
      : undefined,
  title: ({ kind }) => capitalize(pluralOf(kind)),
  icon: () => Table,
  component: TableView,
  key: ({ kind }) => kind,
  manual: () => 'tables',
  drop: {
    what: 'a CSV file',
    pattern: /\.[ct]sv$/i,
    take: ({ kind }, file) => importCsv(kind, file),
  },
  commands: ({ project, panes }) =>
    kindsOf(project.format).flatMap((kind) => {
      const open = (focus?: Focus): void => panes.open({ type: 'table', kind }, focus);
      const words = 'spreadsheet excel tsv';
      return [
        {
          label: `Table of ${pluralOf(kind)}`,
          words: `${words} csv list grid bulk`,
          run: () => open(),
        },
        { label: `Import ${pluralOf(kind)} from CSV`, words, run: () => (open(), chooseCsv(kind)) },
        { label: `Export ${pluralOf(kind)} as CSV`, words, run: () => open({ dialog: 'export' }) },
      ];
    }),
};
