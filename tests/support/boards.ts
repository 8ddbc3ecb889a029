// Small games drawn as pictures, for testing rules with no files in between.
import { FORMAT, Game } from '../../src/lib/engine';
import { startGame, step, worldOf } from '../../src/lib/engine/core/step';
import { classIn } from '../../src/lib/model/format';
import { completeObject } from '../../src/lib/model/level-map';
import { normalize } from '../../src/lib/model/normalize';
import { parseAction } from '../../src/lib/play/actions';
import { narrate } from '../../src/lib/play/narrate';
import { reportOn } from '../../src/lib/play/report';

const { vocabulary } = FORMAT;

const LEGEND = {
  '@': { class: 'start' },
  '>': { class: 'stairs' },
  '<': { class: 'upstairs' },
  '+': { class: 'door' },
  r: { class: 'monster', ref: 'rat' },
};

/** Rows are separated by spaces. `#` is a wall, `.` is open, and the legend gives the rest. */
export function mapOf(picture, legend = {}) {
  const rows = picture.trim().split(/\s+/);
  const objects = rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) => {
      const object = { ...LEGEND, ...legend }[mark];
      if (!object) return [];
      const { class: name, name: label, cells, ...properties } = object;
      const placement = {
        id: y * row.length + x + 1,
        x,
        y,
        ...(label && { name: label }),
        ...(cells && { cells }),
      };
      return completeObject(
        FORMAT,
        name,
        placement,
        normalize(classIn(FORMAT, name), properties, vocabulary),
      );
    }),
  );
  const open = rows.map((row) => row.replace(/[^#]/g, '.'));
  return { width: rows[0].length, height: rows.length, rows: open, objects };
}

/** `pictures` is one level's, or several by id. Other keys belong to game.yaml. */
export function bundleOf(
  pictures,
  { legend, monsters, heroes, items = {}, npcs = {}, ...game } = {},
) {
  const levels = Object.entries(typeof pictures === 'string' ? { hall: pictures } : pictures);
  return {
    format: 1,
    game: { format: 1, title: 'Test', levels: levels.map(([id]) => ({ id, map: id })), ...game },
    definitions: {
      monsters: monsters ?? { rat: {} },
      items,
      npcs,
      generators: {},
      ...(heroes && { heroes }),
    },
    maps: Object.fromEntries(levels.map(([id, picture]) => [id, mapOf(picture, legend)])),
  };
}

/** `play('e e pickup')` goes on with the game, and reports on it with the log of those actions. */
export function playing(bundle, { seed = 1, ...options } = {}) {
  const game = new Game(bundle, options);
  const state = startGame(game, seed);
  const play = (actions = '') => {
    const events = (actions.match(/\S+/g) ?? []).flatMap((word) =>
      step(game, state, parseAction(word)),
    );
    const log = narrate(game, events).map((line) => line.text);
    return reportOn(game, state, log);
  };
  return { game, state, play, world: () => worldOf(game, state) };
}

export const played = (pictures, content, actions) =>
  playing(bundleOf(pictures, content)).play(actions);
