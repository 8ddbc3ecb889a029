// Random projects that `check` accepts: made at random, then cut back until no error is left.
import { Checker } from '../../src/lib/content/checker';
import { isError } from '../../src/lib/content/problem';
import { FORMAT } from '../../src/lib/engine';
import { dataAt, withoutDataAt } from '../../src/lib/model/data';
import { classIn, kindsOf } from '../../src/lib/model/format';
import { filesOf } from '../support/projects';
import { ODD_IDS, oneIn, several, Values } from './random-value';

const TILE = 16;
const MOST_REPAIRS = 12;
/** Drawing needs pictures, which play never looks at. */
const PLAYED_KINDS = kindsOf(FORMAT).filter((kind) => kind !== 'sprites');
const CLASSES = [...Object.keys(FORMAT.objects).slice(1), 'monster', 'monster', 'item', 'npc'];

function namesFor(random) {
  const ids = () => [
    ...new Set(several(random, 1, 3, (n) => random.pick([`id${n}`, `id${n}`, ...ODD_IDS]))),
  ];
  const targets = [...PLAYED_KINDS, 'levels', 'stats', 'disguises', 'flags', 'difficulties'];
  const names = Object.fromEntries(targets.map((target) => [target, ids()]));
  names.stats = names.stats.filter((id) => /^[a-z_]\w*$/i.test(id));
  return { ...names, maps: names.levels.map((_, index) => `maps/${index}.tmj`) };
}

function randomMap(values) {
  const { random } = values;
  const [width, height] = [random.between(1, 9), random.between(1, 7)];
  const cells = (odds) =>
    several(random, width * height, width * height, () => +oneIn(random, odds));
  const walls = cells(random.between(3, 12));
  const object = (type, id) => {
    const cell = random.between(0, walls.length - 1);
    walls[cell] = 0;
    const span = () => TILE * (type === 'area' ? random.between(1, 4) : 1);
    const box = { x: (cell % width) * TILE, y: Math.floor(cell / width) * TILE };
    const corner = () => ({ x: random.between(0, width - 1) * TILE - box.x, y: 0 });
    const shape =
      type === 'path'
        ? { polyline: several(random, 1, 3, corner) }
        : { width: span(), height: span() };
    const fields = values.record(classIn(FORMAT, type), 1) ?? {};
    return { id, type, name: values.place(), ...box, ...shape, fields };
  };
  const things = several(random, 0, Math.min(14, walls.length), (n) =>
    object(random.pick(CLASSES), n + 2),
  );
  const terrain = random.pick(values.names.terrain);
  const objects = [object('start', 1), ...things];
  return { width, height, walls, platforms: cells(12), ground: cells(5), terrain, objects };
}

function tiledText({ width, height, walls, platforms, ground, terrain, objects }) {
  const properties = (fields) =>
    Object.entries(fields).map(([name, value]) => ({
      name,
      type: 'string',
      value: typeof value === 'object' ? JSON.stringify(value) : String(value),
    }));
  const layer = (name, data, fields = {}) => {
    return { type: 'tilelayer', name, width, height, data, properties: properties(fields) };
  };
  const size = { tilewidth: TILE, tileheight: TILE };
  return JSON.stringify({
    ...{ type: 'map', orientation: 'orthogonal', width, height, ...size },
    tilesets: [{ firstgid: 1, name: 'plain', tilecount: 1, ...size }],
    layers: [
      layer('walls', walls),
      layer('platforms', platforms),
      layer('ground', ground, { terrain }),
      {
        type: 'objectgroup',
        objects: objects.map(({ fields, ...one }) => ({ ...one, properties: properties(fields) })),
      },
    ],
  });
}

function randomGame(values) {
  const { random, names } = values;
  const { fields } = FORMAT.game;
  const movement = oneIn(random, 4) ? 'side' : 'grid';
  const levels = names.levels.map((id, index) => {
    const { generator, floors, ...level } = values.of(fields.levels.of, 1);
    const isDrawn = movement === 'side' || !oneIn(random, 3);
    const made = { generator: generator ?? names.generators[0], floors, map: undefined };
    return { ...level, id, ...(isDrawn ? { map: names.maps[index] } : made) };
  });
  const each = (name) => values.table(names[name], () => values.of(fields[name].of, 2));
  const path = () =>
    random.pick(['monsters.*.hp', 'monsters.*.damage', 'hero.damage', 'hero.speed']);
  return {
    ...values.of(FORMAT.game),
    ...{ format: 1, movement, levels, text: {}, settings: [] },
    ...{ combat: values.of(fields.combat), death: values.of(fields.death) },
    hero: { hp: 60, ...values.of(fields.hero) },
    ...{ stats: each('stats'), disguises: each('disguises') },
    difficulties: values.table(names.difficulties, () => ({ [path()]: values.modifier() })),
  };
}

/** As data: the game, each kind's definitions, and each map by its path. */
function randomDraft(random) {
  const values = new Values(random, namesFor(random));
  const { names } = values;
  const definitions = (kind) =>
    values.table(names[kind], () => values.of(FORMAT.kinds[kind]) ?? {});
  return {
    game: randomGame(values),
    ...values.table(PLAYED_KINDS, definitions),
    ...values.table(names.maps, () => randomMap(values)),
  };
}

/** JSON is YAML too. */
const textsOf = (draft) =>
  Object.fromEntries(
    Object.entries(draft).map(([key, value]) =>
      key.startsWith('maps/')
        ? [key, tiledText(value)]
        : [key === 'game' ? 'game.yaml' : `${key}/all.yaml`, JSON.stringify(value)],
    ),
  );

/** Where a problem lies in a draft, or the nearest thing to that which is written. */
function placeOf(draft, { owner = '', path = [] }) {
  if (owner.startsWith('maps/')) {
    const index = draft[owner].objects.findIndex(({ id }) => id === Number(path[1]));
    return index < 0 ? [] : [owner, 'objects', index];
  }
  const root = owner.split('.');
  const place = [...root, ...path];
  while (place.length > root.length && dataAt(draft, place) === undefined) place.pop();
  if (place.length > root.length) return place;
  // A fault of a whole definition may come from any of its fields.
  const last = Object.keys(dataAt(draft, root) ?? {}).at(-1);
  return root.length > 1 && last ? [...root, last] : [];
}

function repaired(draft, errors) {
  const places = new Map(errors.map((error) => placeOf(draft, error)).map((at) => [at.join(), at]));
  // Later entries go first, so that the indexes of the earlier ones hold.
  const inOrder = [...places.keys()].sort(new Intl.Collator('en', { numeric: true }).compare);
  return inOrder
    .reverse()
    .map((key) => places.get(key))
    .reduce(
      (rest, at) =>
        at.length > 0 && dataAt(rest, at) !== undefined ? withoutDataAt(rest, at) : rest,
      draft,
    );
}

/** `show` is given each project before it is checked, in case the check is what fails. */
export function randomProject(random, show) {
  for (;;) {
    const checker = new Checker();
    let draft = JSON.parse(JSON.stringify(randomDraft(random)));
    for (let repairs = 0; repairs < MOST_REPAIRS; repairs++) {
      const texts = textsOf(draft);
      show(texts);
      const checked = checker.check(filesOf(texts));
      const errors = checked.problems.filter(isError);
      if (errors.length === 0) return { texts, checked };
      const next = repaired(draft, errors);
      if (next === draft) break;
      draft = next;
    }
  }
}
