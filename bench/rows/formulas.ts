// What formulas for damage and for the hit add to a turn, with monsters at the hero's heels.
import { chasesFrom, closeBy, playOurs, withFormulas } from '../chases';
import { alternate, type Row } from '../measure';

const REPEATS = 20;

export function rows(): Row[] {
  const recorded = chasesFrom(closeBy);
  const chases = Array.from({ length: REPEATS }, () => recorded).flat();
  const timeOf = (game?: typeof withFormulas): number =>
    chases.reduce((sum, chase) => sum + playOurs(chase, game), 0);
  const { ours, peer, ratio } = alternate(() => timeOf(withFormulas), timeOf);
  return [
    {
      name: 'Turns with formulas for damage and the hit, 20 monsters chasing from close by',
      ours: `${ours.toFixed(0)} ms`,
      peer: `without formulas, ${peer.toFixed(0)} ms`,
      result: `${ratio.toFixed(2)}× the time`,
      target: 'at most 1.2×',
      met: ratio <= 1.2,
    },
  ];
}
