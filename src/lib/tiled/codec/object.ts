import type { Point, Shape, TiledObject } from '../model';
import { shown } from '../syntax/fault';
import { escapeText } from '../syntax/xml';
import { convert, listOf } from './attributes';
import { JsonInput, XmlInput, type Input } from './input';
import { JsonOutput, XmlOutput, type Output } from './output';
import { readProperties, writeProperties } from './properties';
import { OBJECT, PLAIN_OBJECT, POINT, TEXT_STYLE } from './tables';

export const MARKED_SHAPES = ['ellipse', 'capsule', 'point'] as const;
export const POINTED_SHAPES = ['polygon', 'polyline'] as const;

function readPoints(object: Input, kind: string): Point[] | undefined {
  if (object instanceof JsonInput) {
    const points = object.node(kind) && object.many(listOf(kind, kind));
    return points?.map((point) => point.read(POINT)).map(({ x, y }) => ({ x, y }));
  }
  const input = object.one(kind);
  const pairs = input && (input.string('points')?.match(/\S+/g) ?? []);
  return pairs?.map((pair) => {
    const [x, y, ...more] = pair.split(',').map((part) => convert(part, 'number'));
    if (typeof x === 'number' && typeof y === 'number' && more.length === 0) return { x, y };
    return input!.fail(`A point must be two numbers such as 16,8, not ${shown(pair)}.`, 'points');
  });
}

function readShape(input: Input): Shape | undefined {
  const shapes: Shape[] = [];
  for (const kind of MARKED_SHAPES) {
    if (input.format === 'xml' ? input.one(kind) : input.get(kind, 'boolean'))
      shapes.push({ kind });
  }
  for (const kind of POINTED_SHAPES) {
    const points = readPoints(input, kind);
    if (points) shapes.push({ kind, points });
  }
  const label = input.one('text');
  if (label) {
    const text = label instanceof XmlInput ? label.element.text : (label.string('text') ?? '');
    shapes.push({ kind: 'text', text: { ...label.read(TEXT_STYLE), text } });
  }
  return shapes.at(-1);
}

export function readObject(input: Input): TiledObject {
  const shape = readShape(input);
  return Object.assign(input.read(OBJECT), shape && { shape }, {
    properties: readProperties(input),
  });
}

function writeShape(output: Output, shape: Shape): void {
  if (shape.kind === 'text') {
    const label = output.one('text', shape.text.origin).write(TEXT_STYLE, shape.text);
    if (label instanceof XmlOutput) label.content = escapeText(shape.text.text);
    else label.set('text', shape.text.text);
  } else if (!('points' in shape)) {
    if (shape.kind === 'rectangle') return;
    if (output.format === 'xml') output.one(shape.kind);
    else output.set(shape.kind, true);
  } else if (output instanceof JsonOutput) {
    output.put(
      shape.kind,
      shape.points.map((point) => new JsonOutput(undefined).write(POINT, point)),
    );
  } else {
    output.one(shape.kind).set('points', shape.points.map(({ x, y }) => `${x},${y}`).join(' '));
  }
}

export function writeObject(output: Output, object: TiledObject): void {
  output.write(object.template ? OBJECT : PLAIN_OBJECT, object);
  writeProperties(output, object.properties);
  if (object.shape) writeShape(output, object.shape);
}
