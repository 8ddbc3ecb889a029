// Fields of living terrain that do nothing without another.
import type { DataMap } from '../../model/data';
import type { Finding } from '../problem';
import type { Definition } from '../unit';

export function terrainFindings({ kind, value }: Definition, resolved: DataMap): Finding[] {
  if (kind !== 'terrain') return [];
  const idle = (field: string, message: string): Finding[] =>
    value[field] === undefined
      ? []
      : [{ path: [field], atKey: true, severity: 'warning', message }];
  return [
    ...(resolved.lasts === undefined
      ? idle('becomes', 'It never ends, so it never becomes another. Say how long it "lasts".')
      : []),
    ...(resolved.spreads === undefined
      ? idle('onto', 'It never spreads, so "onto" does nothing. Give it a chance under "spreads".')
      : []),
  ];
}
