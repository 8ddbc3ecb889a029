// Whole projects whose one map is drawn as a picture, so that a test goes the way real content does.
import { expect } from 'vitest';
import { parse, stringify } from 'yaml';
import { playing } from './boards';
import { checked } from './projects';

const LEGEND = { '@': { class: 'start' }, '>': { class: 'stairs' } };

const property = ([name, value]) => ({
  name,
  type: 'string',
  value:
    typeof value === 'object' && name !== 'items' && name !== 'needs'
      ? JSON.stringify(value)
      : String(value),
});

/** `#` is a wall, and `=` a one-way platform. The legend gives each other mark an object, or `{ terrain }`. */
export function tiledMapOf(picture, legend = {}) {
  const rows = picture.trim().split(/\s+/);
  const [width, height] = [rows[0].length, rows.length];
  const marks = [...rows.join('')];
  const meanings = { ...LEGEND, ...legend };
  const isSecret = (mark) => [meanings[mark]].flat().some((one) => one?.class === 'secret-door');
  const layer = (name, mark, properties = []) => {
    return {
      type: 'tilelayer',
      name,
      width,
      height,
      properties,
      data: marks.map((one) => Number(one === mark || (mark === '#' && isSecret(one)))),
    };
  };
  const objects = marks.flatMap((mark, cell) =>
    [meanings[mark] ?? []].flat().flatMap(({ class: type, name, shape, ...properties }) => {
      const box = {
        x: (cell % width) * 16,
        y: Math.floor(cell / width) * 16,
        width: 16,
        height: 16,
        ...shape,
      };
      return type
        ? { type, name, ...box, properties: Object.entries(properties).map(property) }
        : [];
    }),
  );
  const ground = Object.entries(legend)
    .filter(([, meaning]) => meaning.terrain)
    .map(([mark, { terrain }]) => layer(terrain, mark, [property(['terrain', terrain])]));
  const platforms = marks.includes('=') && !legend['='] ? [layer('platforms', '=')] : [];
  const size = { tilewidth: 16, tileheight: 16 };
  return JSON.stringify({
    type: 'map',
    orientation: 'orthogonal',
    width,
    height,
    ...size,
    tilesets: [{ firstgid: 1, name: 'plain', tilecount: 1, ...size }],
    layers: [
      layer('walls', '#'),
      ...ground,
      ...platforms,
      { type: 'objectgroup', name: 'Objects', objects },
    ],
  });
}

/** `files` are YAML by path; game.yaml is laid over a game of one level, and `game` over that. */
export function drawnProject(picture, { legend, files = {}, game = {} } = {}) {
  const written = parse(files['game.yaml'] ?? '{}');
  const hero = { ...written.hero, ...game.hero };
  const whole = { format: 1, title: 'Test', levels: [{ id: 'hall' }], ...written, ...game, hero };
  whole.levels[0].map = 'maps/hall.tmj';
  return { ...files, 'game.yaml': stringify(whole), 'maps/hall.tmj': tiledMapOf(picture, legend) };
}

/** Checks the project, which must have no errors, nor warnings unless `mayWarn`, and starts it. */
export function playingDrawn(picture, { seed, hero, inspected, mayWarn, ...project } = {}) {
  const { bundle, problems } = checked(drawnProject(picture, project));
  const isAllowed = ({ severity, message }) =>
    message.includes('no way on') || (mayWarn && severity === 'warning');
  expect(problems.filter((problem) => !isAllowed(problem))).toEqual([]);
  return playing(JSON.parse(JSON.stringify(bundle)), { seed, hero, inspected });
}
