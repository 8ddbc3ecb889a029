// What each monster and item costs or gives, from paired runs with that one thing inert.
import type { Content } from '../../engine';
import { own } from '../../model/data';
import { SCORES, shiftBetween, type Measure } from '../simulate/compare';
import { canBotsPlay } from '../simulate/rates';
import { beyondNoise, chanceOfNoise, type Interval } from '../statistics';
import type { InertRun } from './inert-runs';

export interface Worth {
  path: string;
  /** The measure as the game is, less the measure with this inert. Below 0, it costs the hero. */
  change: number;
  /** At 95%, for this one thing. */
  interval: Interval;
  /** Allows for how many things were compared at once. */
  isBeyondNoise: boolean;
  /** The runs that it took part in, and those that ended otherwise without it. */
  met: number;
  flipped: number;
  /** False if so many runs get stuck with it inert that `change` means nothing, as when a win needs it. */
  canBotsPlay: boolean;
}

export const WORTH_KINDS = ['monsters', 'items'] as const;

export const thingsIn = (content: Content): string[] =>
  WORTH_KINDS.flatMap((kind) => Object.keys(content[kind]).map((id) => `${kind}.${id}`));

/** The paths of a monster's behaviors and rules. Anything else has none. */
export function partsOf(content: Content, path: string): string[] {
  const [kind, id = '', part] = path.split('.');
  const monster = kind === 'monsters' && part === undefined && own(content.monsters, id);
  if (!monster) return [];
  return (['behavior', 'rules'] as const).flatMap((list) =>
    monster[list].map((_, index) => `${path}.${list}.${index}`),
  );
}

export type PairedRun = Pick<InertRun, 'outcome' | 'depth' | 'without'>;

/** What costs the most comes first, and what gives the most last. */
export function worthOf(
  runs: readonly PairedRun[],
  paths: readonly string[],
  measure: Measure,
): Worth[] {
  const rows = paths.map((path) => {
    const inert = runs.map((run) => own(run.without, path) ?? run);
    const { change, interval, gained, lost } = shiftBetween(inert, runs, SCORES[measure]);
    const stuck = inert.filter(({ outcome }) => outcome === 'stuck').length;
    return {
      chance: chanceOfNoise(gained.length, lost.length),
      worth: {
        path,
        change,
        interval,
        isBeyondNoise: false,
        met: inert.filter((ending, index) => ending !== runs[index]).length,
        flipped: gained.length + lost.length,
        canBotsPlay: canBotsPlay({ runs: runs.length, stuck }),
      },
    };
  });
  // What no run met could raise no false alarm, and so need not make the rest harder to tell.
  const compared = rows.filter(({ worth }) => worth.met > 0);
  const verdicts = beyondNoise(compared.map(({ chance }) => chance));
  for (const [index, { worth }] of compared.entries())
    worth.isBeyondNoise = worth.canBotsPlay && verdicts[index] === true;
  return rows.map(({ worth }) => worth).sort((a, b) => a.change - b.change);
}
