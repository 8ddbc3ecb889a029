// Walking a map outside of play, by the passages that the engine finds on it.
import { footprintOf, Game, passagesOfMap, type Content } from '../../engine';
import { PASSAGE, Region, type Passages } from '../../grid/region';
import { BUNDLE_FORMAT } from '../../model/bundle';
import { mapValues } from '../../model/data';
import { staysPut } from '../../model/footprint';
import { cellsUnder, type LevelMap, type MapObject } from '../../model/level-map';
import { memoizeOne } from '../../model/memoize';

/** All of a game that bears on a walk. It is plain data, fit for a worker. */
export interface Walking {
  diagonals: boolean;
  flies: boolean;
  terrain: Record<string, { blocksWalking: boolean; blocksFlying: boolean; avoided: boolean }>;
  /** The ids of the characters who neither move nor leave. */
  fixed: string[];
}

const standingOf = memoizeOne((npc: Content['npcs'][string]) => ({
  isFixed: staysPut(footprintOf(npc)),
}));

export const walkingIn = (content: Content, diagonals = content.diagonals): Walking => ({
  diagonals,
  flies: [content.hero, ...Object.values(content.heroes)].every(({ flies }) => flies),
  terrain: mapValues(content.terrain, ({ blocksWalking, blocksFlying, avoided }) => ({
    blocksWalking,
    blocksFlying,
    avoided,
  })),
  fixed: Object.entries(content.npcs).flatMap(([id, npc]) => (standingOf(npc).isFixed ? id : [])),
});

/** What can be walked to, and what can be touched from there. */
export const cellsReached = ({ cells, borders }: Region): number[] => [
  ...cells,
  ...borders.map(({ to }) => to),
];

export class MapWalker {
  /** It has no rules, so a mistake elsewhere in the project cannot trip it. */
  readonly game: Game;

  constructor(readonly walking: Walking) {
    const { diagonals, flies, terrain } = walking;
    this.game = new Game({
      format: BUNDLE_FORMAT,
      game: { diagonals, hero: { flies }, levels: [{ id: 'map', map: '' }] },
      definitions: { terrain },
      maps: {},
    });
  }

  /** Whatever can be pushed, broken, fought or walked over counts as open. */
  passagesOf(map: LevelMap, isOpened: (lock: MapObject) => boolean): Passages {
    const { game } = this;
    const objects = map.objects.filter((object) => {
      const { isPushed, isGone } = game.classOf(object);
      return game.isFixture(object) && !isPushed && !isGone?.(object, true);
    });
    const passages = passagesOfMap(game, { ...map, objects }, objects.filter(isOpened));
    const { cells, barriers } = passages;
    for (let cell = -1; (cell = cells.indexOf(PASSAGE.eventful, cell + 1)) >= 0;)
      cells[cell] = PASSAGE.open;
    for (const object of map.objects)
      for (const at of game.classOf(object).shape === 'wide' ? cellsUnder(object) : [object]) {
        const cell = barriers.cellAt(at);
        if (barriers.blocked[cell] || (cells[cell] === PASSAGE.open && this.endsWalk(object)))
          cells[cell] = PASSAGE.bump;
      }
    return passages;
  }

  /** For a door, at less cost than finding all the passages again. */
  open({ cells, barriers }: Passages, door: MapObject): void {
    for (const cell of cellsUnder(door).map((at) => barriers.cellAt(at))) {
      cells[cell] = PASSAGE.open;
      barriers.blocked[cell] = 0;
    }
  }

  /** The hero can step off whatever it is put on. */
  regionFrom(passages: Passages, start: number): Region {
    passages.cells[start] = PASSAGE.open;
    return new Region(passages, start);
  }

  private endsWalk(object: MapObject): boolean {
    if ('when' in object && object.when.length > 0) return false;
    if (object.class === 'npc') return this.walking.fixed.includes(object.ref);
    const { isWayOut, footprint } = this.game.classOf(object);
    return isWayOut === true && !footprint?.(object).needs?.length;
  }
}
