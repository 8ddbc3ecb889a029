// The columns that types.yaml has a table work out.
import { DefinitionNumbers, ownColumnsOf } from '../../content/types/formulas';
import { dataAt, isMap, type Data } from '../../model/data';
import type { Field } from '../../model/fields';
import { labelOf } from '../../schema/describe';
import type { Column } from './columns';
import type { Sheet } from './sheet';

export function computedColumnsOf({ catalog: { format }, kind, shown }: Sheet): Column[] {
  return Object.entries(ownColumnsOf(format, kind)).map(([name, formula]) => {
    const field: Field = { type: 'number', min: -Infinity, max: Infinity, help: formula };
    return {
      key: name,
      path: [],
      label: labelOf(name, field),
      field,
      computed(id) {
        const resolved = dataAt(shown[kind] as Data, [id]);
        const value = isMap(resolved)
          ? new DefinitionNumbers(format, kind, resolved, shown.stats).valueOf(name)
          : undefined;
        return value === undefined ? undefined : { value: Number(value.toFixed(2)), note: formula };
      },
    };
  });
}
