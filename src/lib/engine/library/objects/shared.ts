// Fields that several classes have.
import { changing, type Fact, type Footprint } from '../../../model/footprint';

export const patrolPath = {
  type: 'text',
  names: 'path',
  help: 'The name of the path that it patrols; else the nearest.',
} as const;

export const switchFields = {
  opens: { type: 'text', names: 'door', help: 'The name of the doors that it opens.' },
  flag: { type: 'ref', to: 'flags', sets: true, help: 'The flag that it sets.' },
} as const;

export function switchFootprint({
  opens,
  flag,
}: {
  opens?: string;
  flag?: string;
}): Partial<Footprint> {
  const facts: Fact[] = [{ what: 'object' }];
  if (opens !== undefined) facts.push({ what: 'door', id: opens });
  if (flag !== undefined) facts.push({ what: 'flag', id: flag });
  return changing(...facts);
}
