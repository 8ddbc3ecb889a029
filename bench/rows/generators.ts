// Laying out walls, with nothing placed, beside rot-js.
import { Map as RotMap, RNG } from 'rot-js';
import { FORMAT } from '../../src/lib/engine';
import { ALGORITHMS, type AlgorithmName } from '../../src/lib/generate/algorithms';
import { generatorField, type GeneratorDefinition } from '../../src/lib/generate/spec';
import { Grid } from '../../src/lib/grid/grid';
import { defaultOf } from '../../src/lib/model/inherit';
import { Random } from '../../src/lib/model/random';
import { alternate, time, type Row } from '../measure';

const DEFAULTS = defaultOf(generatorField, FORMAT.vocabulary) as GeneratorDefinition;

type Size = [width: number, height: number];
type Layout = (size: Size, seed: number) => Uint8Array;

const ours =
  (algorithm: AlgorithmName, openness = DEFAULTS.openness): Layout =>
  (size, seed) => {
    const grid = new Grid(...size);
    grid.blocked.fill(1);
    ALGORITHMS[algorithm].dig(grid, { ...DEFAULTS, openness }, Random.stream(seed, 'layout'));
    return grid.blocked;
  };

const rot =
  (make: (size: Size, set: (x: number, y: number, value: number) => void) => void): Layout =>
  (size, seed) => {
    const cells = new Uint8Array(size[0] * size[1]);
    RNG.setSeed(seed);
    make(size, (x, y, value) => (cells[y * size[0] + x] = value));
    return cells;
  };

const cellular = rot((size, set) => {
  const map = new RotMap.Cellular(...size).randomize(0.5);
  for (let generation = 0; generation < 4; generation++) map.create();
  map.connect(set, 0);
});

const digger = rot((size, set) => new RotMap.Digger(...size).create(set));

/** Gives a measurement of milliseconds a floor. */
const costOf = (layout: Layout, size: Size, floors: number) => (): number =>
  time(() => {
    for (let seed = 1; seed <= floors; seed++) layout(size, seed);
  }) / floors;

function opennessOf(layout: Layout, size: Size, floors: number): number {
  const shares = Array.from({ length: floors }, (_, index) => {
    const cells = layout(size, index + 1);
    return cells.filter((cell) => cell === 0).length / cells.length;
  });
  return Number((shares.reduce((sum, share) => sum + share) / floors).toFixed(2));
}

const ms = (cost: number): string => `${Number(cost.toPrecision(3))} ms`;

/** Ours is asked for as much open floor as the peer makes. */
function race(
  algorithm: AlgorithmName,
  name: string,
  peer: Layout,
  size: Size,
  floors: number,
  target: number,
): Row {
  const openness = opennessOf(peer, size, floors);
  const layout = ours(algorithm, openness);
  const costs = alternate(costOf(layout, size, 20 * floors), costOf(peer, size, floors));
  const open = (share: number): string => `${Math.round(100 * share)}% open`;
  return {
    name: `Layout: ${algorithm} on ${size.join('×')}`,
    ours: `${ms(costs.ours)}, ${open(opennessOf(layout, size, floors))}`,
    peer: `rot-js ${name}, ${ms(costs.peer)}, ${open(openness)}`,
    result: `${(1 / costs.ratio).toFixed(1)}× as fast`,
    target: `at least ${target}×`,
    met: 1 / costs.ratio >= target,
  };
}

function scaling(algorithm: AlgorithmName): Row {
  const layout = ours(algorithm);
  const costs = alternate(costOf(layout, [250, 160], 40), costOf(layout, [80, 50], 400));
  return {
    name: `Layout: ten times the cells with ${algorithm}`,
    ours: `250×160, ${ms(costs.ours)}`,
    peer: `80×50, ${ms(costs.peer)}`,
    result: `${costs.ratio.toFixed(1)}× the cost`,
    target: 'at most 15×',
    met: costs.ratio <= 15,
  };
}

export const rows = (): Row[] => [
  race('caves', 'Cellular with connect', cellular, [80, 50], 20, 15),
  race('caves', 'Cellular with connect', cellular, [256, 256], 2, 100),
  race('rooms', 'Digger', digger, [80, 50], 50, 5),
  ...(Object.keys(ALGORITHMS) as AlgorithmName[]).map(scaling),
];
