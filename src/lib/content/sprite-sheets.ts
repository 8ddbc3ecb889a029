// A sprite takes its frame and its animations from its Aseprite file or its atlas, unless it gives them.
// They are never written into its YAML, so that saving the file again changes them.
import type { Bundle } from '../model/bundle';
import { dataAt, isMap, mapValues, type Data, type DataMap, type KeyPath } from '../model/data';
import { clamp } from '../model/decimal';
import { MOST_FRAME_MS, MOST_PIXELS, USUAL_ANIMATIONS } from '../model/definitions/sprites';
import { memoize } from '../model/memoize';
import type { Run, Timeline } from '../pictures';
import type { Catalog } from './catalog';
import type { Files } from './files';
import { asepriteIn, atlasPage } from './sheet-files';

/** What a sprite, or the nearest that it extends, has at a path. */
type Given = (...path: KeyPath) => Data | undefined;

const wordsOf = (name: string): string[] =>
  name
    .normalize('NFC')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** `Knight/Walk_` is the `walk` of the sprite `knight`, or of any sprite if all the names start so. */
function animationsFor(id: string, { runs }: Timeline): Map<string, Run> {
  const named = [...runs].map(([name, run]) => ({ words: wordsOf(name), run }));
  const own = wordsOf(id);
  const mine = named.filter(({ words }) => own.every((word, at) => words[at] === word));
  const chosen = mine.length > 0 ? mine : named;
  let shared = mine.length > 0 ? own.length : 0;
  const isShared = (word: string | undefined): boolean =>
    word !== undefined &&
    !USUAL_ANIMATIONS.some((usual) => usual === word) &&
    chosen.every(({ words }) => words[shared] === word);
  while (chosen.length > 1 && isShared(chosen[0]!.words[shared])) shared++;
  const found = new Map(
    chosen.map(({ words, run }) => [words.slice(shared).join('-') || 'idle', run]),
  );
  const [first] = found.values();
  // Frame 0 would stand in, and that may be another sprite's.
  if (first && !found.has('idle'))
    found.set('idle', { frames: first.frames.slice(0, 1), loop: true });
  return found;
}

function animationValues(
  runs: Map<string, Run>,
  { durations }: Timeline,
  given: Given,
  names: string[],
) {
  const entries = [...new Set([...runs.keys(), ...names])].map((name): [string, DataMap] => {
    const [frames, loop, fps, times] = ['frames', 'loop', 'fps', 'times'].map((key) =>
      given('animations', name, key),
    );
    const run = runs.get(name);
    const shown = (frames ?? run?.frames ?? []) as number[];
    const kept =
      durations && fps === undefined
        ? shown.map((frame) => clamp(durations[frame] ?? durations[0]!, 1, MOST_FRAME_MS))
        : [];
    const values = {
      ...(run && frames === undefined && { frames: run.frames }),
      ...(run && loop === undefined && { loop: run.loop }),
      ...(times === undefined && { times: kept }),
    };
    return [name, values];
  });
  return Object.fromEntries(entries);
}

/** What its files add to a sprite, given its own values and then its ancestors'. */
function valuesFromFiles(id: string, line: readonly DataMap[], files: Files): DataMap | undefined {
  const given: Given = (...path) =>
    line.map((one) => dataAt(one, path)).find((one) => one !== undefined);
  const picture = String(given('picture'));
  const page = atlasPage(files.get(String(given('atlas'))), picture);
  const sheet = page ? undefined : asepriteIn(files.get(picture));
  const timeline = page ?? sheet;
  if (!timeline) return undefined;
  const runs = animationsFor(id, timeline);
  const sizes = sheet
    ? [sheet.frame]
    : (runs.size > 0 ? [...runs.values()].flatMap(({ frames }) => frames) : [0]).flatMap(
        (frame) => page?.cuts[frame]?.whole ?? [],
      );
  const frame: DataMap = {};
  let isCutAnew = false;
  for (const side of ['width', 'height'] as const) {
    const length = sizes.reduce((most, size) => Math.max(most, size[side]), 1);
    if (given('frame', side) === undefined) frame[side] = Math.min(length, MOST_PIXELS);
    else isCutAnew ||= sheet !== undefined && given('frame', side) !== length;
  }
  // A canvas that is cut into smaller frames is a sheet like any other, and its tags mean nothing.
  if (isCutAnew) return { frame };
  const names = line.flatMap(({ animations }) =>
    isMap(animations) ? Object.keys(animations) : [],
  );
  return { frame, animations: animationValues(runs, timeline, given, names) };
}

const merged = (under: DataMap, over: DataMap): DataMap => ({
  ...under,
  ...mapValues(over, (value, key) => {
    const below = dataAt(under, [key]);
    return isMap(value) && isMap(below) ? merged(below, value) : value;
  }),
});

// What is added is passed as JSON, so that a sprite that an edit leaves alone stays the same object.
const filledIn = memoize((sprite: DataMap, added: string) => merged(JSON.parse(added), sprite));

const allFilledIn = memoize((sprites: Record<string, DataMap>, json: string) => {
  const added = new Map<string, DataMap>(JSON.parse(json));
  return mapValues(sprites, (sprite, id) =>
    added.has(id) ? filledIn(sprite, JSON.stringify(added.get(id))) : sprite,
  );
});

export function withSheetValues(bundle: Bundle, catalog: Catalog, files: Files): Bundle {
  const added = [...catalog.ofKind('sprites').values()].flatMap((sprite) => {
    const line = catalog.lineage(sprite).map(({ value }) => value);
    const values = valuesFromFiles(sprite.id, line, files);
    return values ? [[sprite.id, values]] : [];
  });
  if (added.length === 0) return bundle;
  const sprites = allFilledIn(bundle.definitions.sprites!, JSON.stringify(added));
  return { ...bundle, definitions: { ...bundle.definitions, sprites } };
}
