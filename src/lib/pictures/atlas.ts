// The JSON in which TexturePacker and Aseprite say where they packed each frame.
import * as v from 'valibot';
import type { Cut, Page } from '../model/sheet';
import { checked, parsedJson } from './checked-json';
import { PictureError } from './error';
import { namedTimeline, taggedTimeline, type Timeline } from './timeline';

export type AtlasPage = Page & Timeline;

const count = v.pipe(v.number(), v.integer('Expected a whole number.'), v.minValue(0));

const FRAME = v.object({
  filename: v.optional(v.string()),
  frame: v.object({ x: count, y: count, w: count, h: count }),
  rotated: v.optional(v.boolean()),
  spriteSourceSize: v.optional(v.object({ x: v.number(), y: v.number() }), { x: 0, y: 0 }),
  sourceSize: v.optional(v.object({ w: count, h: count })),
  duration: v.optional(count),
});

const FRAMES = v.lazy((given) =>
  Array.isArray(given) ? v.array(FRAME) : v.record(v.string(), FRAME),
);

const TAG = v.object({
  name: v.string(),
  from: count,
  to: count,
  direction: v.optional(v.string(), 'forward'),
  repeat: v.pipe(v.optional(v.unknown(), 0), v.transform(Number), count),
});

const ATLAS = v.object({
  frames: v.optional(FRAMES),
  /** Phaser's flavor, which may have several pictures. */
  textures: v.optional(v.array(v.object({ image: v.string(), frames: FRAMES }))),
  /** PixiJS's flavor: lists of frames by their names. */
  animations: v.optional(v.record(v.string(), v.array(v.string())), {}),
  meta: v.optional(
    v.object({ image: v.optional(v.string()), frameTags: v.optional(v.array(TAG), []) }),
    {},
  ),
});

const refuse = (place: string, cause: string): PictureError =>
  new PictureError(place ? `At ${place}: ${cause}` : cause);

function cutOf(name: string, given: v.InferOutput<typeof FRAME>): Cut {
  const { frame, rotated, spriteSourceSize: trim, sourceSize: whole = frame } = given;
  // The sides are given as they were before the turn.
  const [width, height] = rotated ? [frame.h, frame.w] : [frame.w, frame.h];
  return {
    ...{ name: given.filename ?? name, x: frame.x, y: frame.y, width, height },
    whole: { x: trim.x, y: trim.y, width: whole.w, height: whole.h },
    ...(rotated && { rotated }),
  };
}

function pageOf(
  { meta, animations }: v.InferOutput<typeof ATLAS>,
  image: string | undefined,
  given: v.InferOutput<typeof FRAMES>,
): AtlasPage {
  const frames = Object.entries(given);
  const cuts = frames.map(([name, frame]) => cutOf(name, frame));
  const durations = frames.flatMap(([, { duration }]) => duration ?? []);
  if (durations.length === cuts.length)
    return { image, cuts, ...taggedTimeline(durations, meta.frameTags) };
  const indexes = new Map(cuts.map(({ name }, index) => [name, index]));
  const listed = Object.entries(animations).map(
    ([name, names]) =>
      [name, { frames: names.flatMap((one) => indexes.get(one) ?? []), loop: true }] as const,
  );
  const { runs } = namedTimeline(cuts.map(({ name }) => name));
  return { image, cuts, runs: listed.length > 0 ? new Map(listed) : runs };
}

/** Gives at least one page. @throws PictureError */
export function readAtlas(text: string): AtlasPage[] {
  const atlas = checked(ATLAS, parsedJson(text, refuse), refuse);
  const { frames = [], meta, textures = [{ image: meta.image, frames }] } = atlas;
  const pages = textures.map((one) => pageOf(atlas, one.image, one.frames));
  if (pages.some(({ cuts }) => cuts.length > 0)) return pages;
  throw refuse('', 'This is not an atlas of TexturePacker or Aseprite: it lists no "frames".');
}
