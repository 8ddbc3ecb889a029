// What a stroke costs in the project's history, in time and in memory.
import { heldMap } from '../../src/lib/editor/map/map-file';
import { Project } from '../../src/lib/project/project';
import type { HeldFile } from '../../src/lib/project/transaction';
import { scatter } from '../../src/lib/model/hash';
import type { TiledMap } from '../../src/lib/tiled';
import { editCells } from '../../src/lib/tiled/edit/layers';
import { line } from '../../src/lib/tiled/edit/shapes';
import { paint } from '../../src/lib/tiled/edit/stamp';
import { bigMap } from '../../tests/support/big-map';
import { alternate, megabytesInUse, time, type Row } from '../measure';

const PATH = 'maps/big.tmx';
const STROKES = 1000;
const LENGTH = 24;

function projectWith(side: number): Project {
  const project = new Project(new Map());
  project.edit({ label: 'Create' }, [[PATH, heldMap(PATH, bigMap(side))]]);
  return project;
}

/** As the brush does it: a new map for each cell that the pointer enters, and one step at the end. */
function stroke(project: Project, number: number): void {
  let map = (project.get(PATH) as HeldFile<TiledMap>).parsed;
  const [x, y] = [0, 1].map((axis) =>
    Math.floor(scatter(number, axis, 0) * (map.width - LENGTH)),
  ) as [number, number];
  for (const point of line({ x, y }, { x: x + LENGTH - 1, y: y + LENGTH / 2 })) {
    map = editCells(map, 1, (cells) => paint(cells, [point], () => 20 + (number % 100)));
  }
  project.edit({ label: 'Paint' }, [[PATH, heldMap(PATH, map)]]);
}

const strokeAndUndo = (project: Project) => (): number =>
  time(() => {
    for (let number = 0; number < STROKES; number++) {
      stroke(project, number);
      project.undo();
    }
  }) / STROKES;

function memoryRow(): Row {
  const project = projectWith(1024);
  const before = megabytesInUse();
  for (let number = 0; number < STROKES; number++) stroke(project, number);
  const added = megabytesInUse() - before;
  return {
    name: `${project.history.position - 1} strokes of ${LENGTH} cells on a 1024×1024 map`,
    ours: `${added.toFixed(1)} MB more in use`,
    peer: 'none',
    result: `${added.toFixed(1)} MB`,
    target: 'under 20 MB',
    met: added < 20,
  };
}

export function rows(): Row[] {
  const memory = memoryRow();
  const { ours, peer, ratio } = alternate(
    strokeAndUndo(projectWith(1024)),
    strokeAndUndo(projectWith(64)),
  );
  const speed = {
    name: `A stroke of ${LENGTH} cells and its undo`,
    ours: `${ours.toFixed(3)} ms on 1024×1024`,
    peer: `${peer.toFixed(3)} ms on 64×64`,
    result: `${ratio.toFixed(2)}× the cost`,
    target: 'at most 1.5×',
    met: ratio <= 1.5,
  };
  return [speed, memory];
}
