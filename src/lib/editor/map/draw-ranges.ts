// How far things move: the hero's jump from the pointer in a side view, and each wanderer's range.
import { cellOfObject } from '../../content/maps/geometry';
import { FORMAT, type Content } from '../../engine';
import { dataAt, own, type Data } from '../../model/data';
import type { MonsterDefinition } from '../../model/definitions/creatures';
import { jumpArc, rangeOfWanderer } from '../../physics/arc';
import { UNITS, type Body } from '../../physics/body';
import { figureOf } from '../../physics/figure';
import { solidsOfLevel } from '../../physics/level-solids';
import { cellBox, type Camera, type Context } from '../../render/camera';
import type { Point } from '../../tiled';
import type { Editor } from './editor';
import { textProperty } from './game-objects';

function stroke(context: Context, path: Path2D, color: string, dashes: number[] = []): void {
  // Dark under light, to be seen on any art.
  for (const [style, width] of [
    ['#000a', 5],
    [color, 2],
  ] as const) {
    context.setLineDash(style === color ? dashes.map((dash) => dash * devicePixelRatio) : []);
    Object.assign(context, { strokeStyle: style, lineWidth: width * devicePixelRatio });
    context.stroke(path);
  }
  context.setLineDash([]);
}

function drawArcs(
  context: Context,
  camera: Camera,
  content: Content,
  solids: ReturnType<typeof solidsOfLevel>,
  cell: Point,
): void {
  const figure = figureOf(content, { ...content.hero, flies: false });
  const at = ({ x, y }: Body) => cellBox(camera, x / UNITS, y / UNITS);
  for (const heading of [-1, 1]) {
    const bodies = jumpArc(solids, figure, cell, heading);
    const path = new Path2D();
    for (const body of bodies) path.lineTo(at(body).x, at(body).y);
    const last = bodies.at(-1);
    if (!last) return;
    const box = cellBox(
      camera,
      (last.x - figure.halfWidth) / UNITS,
      (last.y - figure.height) / UNITS,
      (2 * figure.halfWidth) / UNITS,
      figure.height / UNITS,
    );
    path.rect(box.x, box.y, box.width, box.height);
    stroke(context, path, last.air === 0 ? '#7fe09a' : '#ff8b80');
  }
}

/** The `range` of its first behavior that wanders: nothing if none does, and Infinity if that has none. */
function wanderingOf({ behavior }: Pick<MonsterDefinition, 'behavior'>): number | undefined {
  const use = behavior.find(
    (one) => one === 'wander' || dataAt(one as Data, ['wander']) !== undefined,
  );
  return use === undefined
    ? undefined
    : Number(dataAt(use as Data, ['wander', 'range']) ?? Infinity);
}

export function drawRanges(context: Context, { open, view, project, gestures }: Editor): void {
  const { content } = project.checked;
  const play = open.playable;
  if (!play) return;
  const { area } = play.solid;
  const camera = { ...view.camera, x: view.camera.x - area.x, y: view.camera.y - area.y };
  const onMap = ({ x, y }: Point): Point => ({ x: x - area.x, y: y - area.y });
  const isSideView = content.movement === 'side';
  for (const object of open.objects) {
    const kind = object.class === 'monster' ? 'monsters' : object.class === 'npc' && 'npcs';
    const walker =
      kind &&
      object.layer.visible &&
      own<Content['npcs' | 'monsters'][string]>(content[kind], textProperty(object, 'ref'));
    const range = walker ? wanderingOf(walker) : undefined;
    if (!walker || range === undefined) continue;
    const home = onMap(cellOfObject(open.map, object));
    const path = new Path2D();
    if (isSideView) {
      const { left, right, y } = rangeOfWanderer(
        solidsOfLevel(FORMAT, play.level),
        figureOf(content, walker),
        home,
        range,
      );
      const bar = cellBox(camera, left / UNITS, y / UNITS - 0.3, (right - left) / UNITS, 0.3);
      for (const [x, down] of [
        [0, 0],
        [0, 1],
        [1, 1],
        [1, 0],
      ] as const)
        path.lineTo(bar.x + x * bar.width, bar.y + down * bar.height);
    } else if (range < Infinity) {
      const box = cellBox(camera, home.x - range, home.y - range, 2 * range + 1, 2 * range + 1);
      path.rect(box.x, box.y, box.width, box.height);
    }
    stroke(context, path, '#8bbdf5', [6, 4]);
  }
  if (isSideView && gestures.cell && !view.shows('noArc'))
    drawArcs(context, camera, content, solidsOfLevel(FORMAT, play.level), onMap(gestures.cell));
}
