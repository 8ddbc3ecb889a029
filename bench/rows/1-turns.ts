// Turns a second with twenty monsters in pursuit, against the same loop written on rot-js.
import { chasesFrom, closeBy, playOurs, playPeer, scattered, type Chase } from '../chases';
import { alternate, type Row } from '../measure';

/** Ours is over too soon to time well, so it plays every chase this many times. */
const REPEATS = 10;

function row(where: string, chases: Chase[]): Row {
  const total = (of: (chase: Chase) => number): number =>
    chases.reduce((sum, chase) => sum + of(chase), 0);
  const turns = total((chase) => chase.actions.length);
  const repeated = (chase: Chase): number =>
    Array.from({ length: REPEATS }, () => playOurs(chase)).reduce((a, b) => a + b) / REPEATS;
  const { ours, peer, ratio } = alternate(
    () => (1000 * turns) / total(repeated),
    () => (1000 * turns) / total((chase) => playPeer(chase).ms),
  );
  const figure = (rate: number, steps: number): string =>
    `${Math.round(rate).toLocaleString('en-US')} turns/s (${(steps / turns).toFixed(1)} monsters step each turn)`;
  return {
    name: `Turns: 80×50 floor, 20 monsters chasing from ${where}, sight recomputed each turn`,
    ours: figure(
      ours,
      total((chase) => chase.monsterSteps),
    ),
    peer: `rot-js, ${figure(
      peer,
      total((chase) => playPeer(chase).monsterSteps),
    )}`,
    result: `${ratio.toFixed(1)}×`,
    target: 'at least 10×',
    met: ratio >= 10,
  };
}

/** From afar, finding paths is most of the work; from close by, sight and the turn itself are. */
export const rows = (): Row[] => [
  row('all over it', chasesFrom(scattered)),
  row('close by', chasesFrom(closeBy)),
];
