// From content to the numbers that a body moves by.
import type { Point } from '../grid/directions';
import { own } from '../model/data';
import { exactProduct } from '../model/decimal';
import type { gameField } from '../model/definitions/game';
import {
  cellSizeOf,
  hitboxOf,
  talkBoxOf,
  type PixelBox,
  type SpriteDefinition,
} from '../model/definitions/sprites';
import type { Value } from '../model/fields';
import { leapFor, STEPS_PER_SECOND, UNITS, type Build } from './body';

/** Edges in units. `right` and `bottom` lie just outside it. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Figure extends Build {
  /** From its feet, as it faces right. */
  talkBox: Box;
}

export interface Walker {
  sprite?: string;
  walkSpeed: number;
  jumpHeight?: number;
  flies?: boolean;
}

/** The boxes of whoever has no sprite: most of one cell. */
const PLAIN: Pick<SpriteDefinition, 'frame' | 'cellSize' | 'faces' | 'hitbox' | 'talkBox'> = {
  frame: { width: 8, height: 9 },
  cellSize: 10,
  faces: 'right',
  hitbox: {},
  talkBox: {},
};

const whole = (amount: number, factor: number): number => Math.round(exactProduct(amount, factor));

export function figureOf(
  content: {
    physics: Value<typeof gameField>['physics'];
    sprites: Record<string, SpriteDefinition>;
  },
  walker: Walker,
): Figure {
  const { gravity, fallSpeed, forgiveness } = content.physics;
  const sprite = (own(content.sprites, walker.sprite ?? '') ?? PLAIN) as SpriteDefinition;
  const inUnits = (pixels: number): number => Math.round((pixels * UNITS) / cellSizeOf(sprite));
  const hitbox = hitboxOf(sprite);
  const fromFeet = ({ x, y, width, height }: PixelBox): Box => {
    const left = inUnits(x - hitbox.x - hitbox.width / 2);
    const top = inUnits(y - hitbox.y - hitbox.height);
    const box = { left, top, right: left + inUnits(width), bottom: top + inUnits(height) };
    return sprite.faces === 'right' ? box : { ...box, left: -box.right, right: -box.left };
  };
  return {
    halfWidth: Math.max(1, inUnits(hitbox.width / 2)),
    height: Math.max(1, inUnits(hitbox.height)),
    speed: whole(walker.walkSpeed, STEPS_PER_SECOND),
    leap: leapFor(whole(walker.jumpHeight ?? 0, UNITS), gravity),
    gravity: walker.flies ? 0 : gravity,
    fallSpeed: whole(fallSpeed, STEPS_PER_SECOND),
    forgiveness: whole(forgiveness, STEPS_PER_SECOND),
    talkBox: fromFeet(talkBoxOf(sprite)),
  };
}

export const boxOfCell = ({ x, y }: Point): Box => ({
  left: x * UNITS,
  top: y * UNITS,
  right: (x + 1) * UNITS,
  bottom: (y + 1) * UNITS,
});

export const widened = (box: Box, margin: number): Box => ({
  ...box,
  left: box.left - margin,
  right: box.right + margin,
});

export const overlaps = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export const boxAround = (boxes: readonly Box[]): Box =>
  boxes.reduce((all, box) => ({
    left: Math.min(all.left, box.left),
    top: Math.min(all.top, box.top),
    right: Math.max(all.right, box.right),
    bottom: Math.max(all.bottom, box.bottom),
  }));
