// A map's objects on the editor's canvas: ours as they look in play, and others as outlines.
import type { ProjectMap } from '../../content/maps/conventions';
import { fromText, isObjectClass, wideCells } from '../../content/maps/game-objects';
import { cellOfObject } from '../../content/maps/geometry';
import { cssColor } from '../../content/maps/scenery';
import { isSolidLayer } from '../../content/maps/solid';
import { FORMAT } from '../../engine';
import { dataAt, isMap, own, type Data } from '../../model/data';
import { appearanceFields } from '../../model/definitions/common';
import { isFloorKey, lookOfFloorKey } from '../../model/floor-keys';
import { classIn } from '../../model/format';
import type { MapObject } from '../../model/level-map';
import { cellBox, type Box, type Camera, type Context } from '../../render/camera';
import { fixtureTile } from '../../render/dressing';
import { drawDungeonTile } from '../../render/dungeon-sheet';
import type { Appearance } from '../../render/looks';
import { enterMapPixels } from '../../render/scene-painter';
import { nameOfPart } from '../../play/sentence';
import type { EffectiveObject, Point } from '../../tiled';
import { icons } from '../icons.svelte';
import { drawCaptions, type Caption } from './draw-captions';
import type { Editor } from './editor';
import { boundsOf, kindOfClass, outlineOf, textProperty } from './game-objects';
import { linkedIds } from './links';

const UNKNOWN: Appearance = { name: '', glyph: '?', color: '#ff8b80' };
const LINK = '#f5d06b';
const OBJECT_LINK = '#8bd5f5';
const COLLISION = '#ff8b80';

function drawShape(
  context: Context,
  camera: Camera,
  resolved: ProjectMap,
  object: EffectiveObject,
): void {
  const { map } = resolved;
  const { shape, width, height, layer } = object;
  const usual = isSolidLayer(layer, resolved) ? COLLISION : '#b8c0d8';
  const color = cssColor((layer.layer.kind === 'objects' && layer.layer.color) || usual).slice(
    0,
    7,
  );
  context.save();
  enterMapPixels(context, camera, map, object.x, object.y);
  context.rotate((object.rotation * Math.PI) / 180);
  const pixel = (devicePixelRatio * map.tileWidth) / camera.scale;
  context.beginPath();
  if (shape.kind === 'text') {
    const { text, pixelSize, fontFamily, bold, italic } = shape.text;
    context.font = `${italic ? 'italic' : ''} ${bold ? 'bold' : ''} ${pixelSize}px ${JSON.stringify(fontFamily)}, sans-serif`;
    context.fillStyle = cssColor(shape.text.color);
    context.textAlign = 'left';
    context.textBaseline = 'top';
    text.split('\n').forEach((line, row) => context.fillText(line, 0, row * pixelSize * 1.2));
  } else if ('points' in shape) {
    for (const { x, y } of outlineOf(object)) context.lineTo(x, y);
    if (shape.kind === 'polygon') context.closePath();
  } else if (width === 0 && height === 0) context.arc(0, 0, 4 * pixel, 0, 2 * Math.PI);
  else if (shape.kind === 'ellipse')
    context.ellipse(
      width / 2,
      height / 2,
      Math.abs(width) / 2,
      Math.abs(height) / 2,
      0,
      0,
      2 * Math.PI,
    );
  else
    context.roundRect(
      0,
      0,
      width,
      height,
      shape.kind === 'capsule' ? Math.abs(Math.min(width, height)) / 2 : 0,
    );
  context.fillStyle = `${color}26`;
  context.strokeStyle = color;
  context.lineWidth = 1.5 * pixel;
  if (shape.kind !== 'polyline') context.fill();
  context.stroke();
  context.restore();
}

/** A link by name is dashed. One by a property of the type `object` is a whole line. */
function drawLink(context: Context, from: Box, to: Box, isByName: boolean): void {
  const [start, end] = [from, to].map(({ x, y, width, height }) => ({
    x: x + width / 2,
    y: y + height / 2,
  })) as [Point, Point];
  const unit = devicePixelRatio;
  // It stops short of the middle, to leave the art of what it points at in sight.
  const length = Math.hypot(end.x - start.x, end.y - start.y) - to.width * 0.4;
  if (length <= 0) return;
  context.save();
  context.translate(start.x, start.y);
  context.rotate(Math.atan2(end.y - start.y, end.x - start.x));
  context.strokeStyle = context.fillStyle = isByName ? `${LINK}b3` : OBJECT_LINK;
  context.lineWidth = 1.5 * unit;
  if (isByName) context.setLineDash([5 * unit, 4 * unit]);
  context.stroke(new Path2D(`M${from.width * 0.4} 0H${length - 8 * unit}`));
  context.fill(new Path2D(`M${length} 0l${-10 * unit} ${-5 * unit}v${10 * unit}z`));
  context.restore();
}

const hasField = (object: EffectiveObject, key: string): boolean =>
  Object.hasOwn(own(FORMAT.objects, object.class)?.fields ?? {}, key);

/** What an object is tied to on this same map: its key or whoever holds that, its door, or a way in. */
function targetsOf({ project, open }: Editor, object: EffectiveObject): EffectiveObject[] {
  const { content } = project.checked;
  if (object.class === 'exit') {
    const to = textProperty(object, 'to');
    const at = textProperty(object, 'at');
    if (content.levels.find(({ id }) => id === to)?.map !== open.path) return [];
    return open.objects.filter((other) => (at ? other.name === at : other.class === 'start'));
  }
  const opens = textProperty(object, 'opens');
  if (opens) return open.objects.filter((other) => other.class === 'door' && other.name === opens);
  const key = hasField(object, 'key') && textProperty(object, 'key');
  if (!key) return [];
  return open.objects.filter((other) => {
    const ref = textProperty(other, 'ref');
    if (other.class === 'monster')
      return own(content.monsters, ref)?.drops.some(({ item }) => item === key);
    if (other.class === 'npc')
      return own(content.npcs, ref)?.trades.some(({ gives }) => gives.includes(key));
    if (hasField(other, 'items'))
      return textProperty(other, 'items')
        .split(',')
        .some((item) => item.trim() === key);
    return other.class === 'item' && ref === key;
  });
}

function overriddenLook(object: EffectiveObject): Partial<Appearance> {
  const written = object.class === 'monster' && textProperty(object, 'override');
  const override = written ? fromText(classIn(FORMAT, 'monster').fields.override!, written) : null;
  const isLook = ([key, value]: [string, Data]): boolean =>
    key in appearanceFields && typeof value === 'string';
  return isMap(override) ? Object.fromEntries(Object.entries(override).filter(isLook)) : {};
}

function captionOf(object: EffectiveObject): string {
  const to = object.class === 'exit' && textProperty(object, 'to');
  const name = to
    ? `→ ${[to, textProperty(object, 'at')].filter(Boolean).join(': ')}`
    : object.name;
  const time = isAway(object, true) ? 'by day' : isAway(object, false) ? 'at night' : 'sometimes';
  return textProperty(object, 'when') ? `${name} (${time})`.trim() : name;
}

/** Whether its `when` rules out this time of day. */
function isAway(object: EffectiveObject, isNight: boolean): boolean {
  const written = textProperty(object, 'when');
  const conditions = written ? fromText(classIn(FORMAT, 'monster').fields.when!, written) : [];
  const [now, other] = isNight ? ['night', 'day'] : ['day', 'night'];
  const fails = (use: Data): boolean =>
    nameOfPart(use) === other || [dataAt(use, ['not'])].flat().join() === now;
  return Array.isArray(conditions) && conditions.some(fails);
}

export function drawObjects(context: Context, editor: Editor): void {
  const { open, view, project } = editor;
  const { camera } = view;
  const { content } = project.checked;
  const boxOf = (object: EffectiveObject): Box => {
    const { x, y } = cellOfObject(open.map, object);
    return cellBox(camera, x, y);
  };
  const shown = open.objects.filter(({ visible, layer }) => visible && layer.visible);
  const captions: Caption[] = [];
  for (const object of shown) {
    const bounds = boundsOf(open.map, object);
    const { x, y, width, height } = cellBox(
      camera,
      bounds.x,
      bounds.y,
      bounds.width,
      bounds.height,
    );
    if (x > camera.width || y > camera.height || x + width < 0 || y + height < 0) continue;
    const kind = kindOfClass(object.class);
    context.globalAlpha =
      object.layer.opacity * object.opacity * (isAway(object, view.shows('night')) ? 0.25 : 1);
    if (kind) {
      const ref = textProperty(object, 'ref');
      const look =
        own<Appearance>(content[kind], ref) ?? (isFloorKey(ref) ? lookOfFloorKey(ref) : UNKNOWN);
      icons.sprites.draw(context, { ...look, ...overriddenLook(object) }, kind, boxOf(object));
    } else if (!object.tile && isObjectClass(object.class)) {
      const fixture = {
        class: object.class,
        key: textProperty(object, 'key'),
        sealed: textProperty(object, 'sealed') === 'true',
        ...cellOfObject(open.map, object),
        cells: wideCells(open.resolved, object, open.area),
      };
      const tile = fixtureTile(fixture as MapObject, (x, y) => open.isSolid(x, y));
      const isUnmarked = content.movement === 'side' && object.class === 'start';
      if (tile === undefined) drawShape(context, camera, open.resolved, object);
      else if (!isUnmarked)
        for (const at of fixture.cells ?? [fixture])
          drawDungeonTile(context, tile, cellBox(camera, at.x, at.y));
      if (object.class === 'start')
        icons.sprites.draw(context, content.hero, 'hero', boxOf(object));
    } else if (!object.tile) drawShape(context, camera, open.resolved, object);
    context.globalAlpha = 1;
    const caption = camera.scale >= 16 * devicePixelRatio && captionOf(object);
    if (caption) captions.push({ text: caption, x: x + width / 2, y });
  }
  const byId = new Map(open.objects.map((one) => [one.object.id, one]));
  for (const object of shown) {
    for (const target of targetsOf(editor, object))
      drawLink(context, boxOf(object), boxOf(target), true);
    for (const target of linkedIds(object.properties).flatMap((id) => byId.get(id) ?? []))
      drawLink(context, boxOf(object), boxOf(target), false);
  }
  drawCaptions(context, captions);
}
