// What a painter's file says of how its frames play.

export interface Run {
  frames: number[];
  loop: boolean;
}

export interface Timeline {
  /** The milliseconds of each frame, if the file gives them. */
  durations?: readonly number[];
  /** By the names that the file has for them. */
  runs: ReadonlyMap<string, Run>;
}

/** A named stretch of frames in Aseprite. */
export interface Tag {
  name: string;
  from: number;
  to: number;
  /** Forward, reverse, ping-pong or ping-pong reverse, however it is spelled. */
  direction: string;
  /** How many passes it makes, or 0 for no end. */
  repeat: number;
}

/** A tag that repeats more than this is taken to have no end. */
const MOST_PASSES = 32;

function runOf({ from, to, direction, repeat }: Tag, count: number): Run {
  const forward = Array.from({ length: Math.min(to + 1, count) - from }, (_, i) => from + i);
  const first = /reverse/i.test(direction) ? forward.toReversed() : forward;
  const bounces = /ping/i.test(direction);
  if (repeat === 0 || repeat > MOST_PASSES)
    return { frames: bounces ? [...first, ...first.slice(1, -1).reverse()] : first, loop: true };
  const passes = Array.from({ length: repeat }, (_, pass) =>
    bounces && pass > 0 ? (pass % 2 ? first.toReversed() : first).slice(1) : first,
  );
  return { frames: passes.flat(), loop: false };
}

/** Frames without any tag are one animation, `idle`. */
export function taggedTimeline(durations: readonly number[], tags: readonly Tag[]): Timeline {
  const count = durations.length;
  const whole = { name: 'idle', from: 0, to: count - 1, direction: 'forward', repeat: 0 };
  const all = tags.length === 0 && count > 1 ? [whole] : tags;
  return { durations, runs: new Map(all.map((tag) => [tag.name, runOf(tag, count)])) };
}

/** `walk_01.png` and `walk_02.png` make `walk`, in the order of their numbers. */
export function namedTimeline(names: readonly string[]): Timeline {
  const numbered = names.map((name, frame) => {
    const bare = name.replace(/\.[a-z]{3,8}$/i, '');
    const found = /(?<!\d)(\d+)\)?$/.exec(bare);
    return { stem: bare.slice(0, found?.index), number: Number(found?.[1] ?? 0), frame };
  });
  const runs = new Map(
    numbered.map(({ stem }): [string, Run] => [stem, { frames: [], loop: true }]),
  );
  for (const { stem, frame } of numbered.sort((a, b) => a.number - b.number))
    runs.get(stem)!.frames.push(frame);
  return { runs };
}
