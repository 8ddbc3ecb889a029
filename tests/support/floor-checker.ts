// Judges a finished floor by the rules of play. It imports nothing, so it shares no fault with the generators.

const at = ({ x, y }) => `${x},${y}`;
const isWithin = (amount, range) => amount >= [range].flat()[0] && amount <= [range].flat().at(-1);
const AROUND = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]));

/** The cells that steps lead to. `isSolid` pinches diagonals too; a walk ends on a cell that `isEnd`. */
function walk(map, from, { isSolid, isEnd = () => false, diagonals = false }) {
  const seen = new Uint8Array(map.width * map.height);
  const queue = [from];
  seen[from.y * map.width + from.x] = 1;
  for (const { x, y } of queue) {
    if (isEnd(x, y)) continue;
    for (const [dx, dy] of AROUND) {
      if (dx && dy && (!diagonals || (isSolid(x + dx, y) && isSolid(x, y + dy)))) continue;
      const cell = (y + dy) * map.width + x + dx;
      if (seen[cell] || isSolid(x + dx, y + dy)) continue;
      seen[cell] = 1;
      queue.push({ x: x + dx, y: y + dy });
    }
  }
  return { count: queue.length, has: ({ x, y }) => seen[y * map.width + x] === 1 };
}

function shapeFaults(map) {
  const { rows, width, height, objects } = map;
  if (rows.length !== height || rows.some((row) => row.length !== width)) return ['wrong size'];
  const edge = rows[0] + rows.at(-1) + rows.map((row) => row[0] + row.at(-1)).join('');
  const standing = objects.filter((object) => !['area', 'path', 'upstairs'].includes(object.class));
  const count = (name) => objects.filter((object) => object.class === name).length;
  return [
    edge.includes('.') && 'the edge is open',
    standing.some(({ x, y }) => rows[y]?.[x] !== '.') && 'something is in a wall',
    new Set(standing.map(at)).size < standing.length && 'two things share a cell',
    new Set(objects.map(({ id }) => id)).size < objects.length && 'two things share an id',
    (count('start') !== 1 || count('stairs') !== 1) && 'not one start and one stairs',
  ].filter(Boolean);
}

/** Plays the floor: takes every key and pulls every lever in reach, again and again. */
function playFaults(map, isWall, wanted) {
  const { objects, width } = map;
  const of = (name) => objects.filter((object) => object.class === name);
  const [[start], [stairs]] = [of('start'), of('stairs')];
  const cellOf = ({ x, y }) => y * width + x;
  // Any terrain might be deadly, and so has to be avoidable.
  const wet = new Set(Object.values(map.terrain ?? {}).flat());
  const ends = new Set([stairs, ...['chest', 'lever', 'npc', 'exit'].flatMap(of)].map(cellOf));
  const isEnd = (x, y) => ends.has(y * width + x);
  const solidWith = (doors, extra = new Set()) => {
    const shut = new Set(doors.map(cellOf));
    return (x, y) => isWall(x, y) || shut.has(y * width + x) || extra.has(y * width + x);
  };

  const locks = of('door').filter((door) => door.key || door.sealed);
  let [shut, reached] = [locks, undefined];
  for (let before = Infinity; shut.length < before;) {
    before = shut.length;
    reached = walk(map, start, { isSolid: solidWith(shut, wet), isEnd });
    const found = objects.filter(reached.has);
    shut = shut.filter((door) =>
      found.every((one) => (door.sealed ? one.opens !== door.name : one.ref !== door.key)),
    );
  }
  const prizes = [stairs, ...['item', 'chest', 'npc', 'exit'].flatMap(of)];
  const inSight = walk(map, start, { isSolid: solidWith(of('secret-door'), wet), isEnd });
  const isNeeded = (one) =>
    one.class !== 'item' ||
    wanted.needed?.includes(one.ref) ||
    locks.some(({ key }) => key === one.ref);
  const guardsNothing = (door) => {
    const round = walk(map, start, { isSolid: solidWith([door]), diagonals: true });
    return prizes.every(round.has);
  };
  const made = locks.filter(({ key }) => key?.startsWith('key-'));
  const keysOf = ({ key }) => of('item').filter(({ ref }) => ref === key).length;
  return [
    shut.length > 0 && 'a door cannot be opened',
    !prizes.every(reached.has) && 'the stairs or an item cannot be reached',
    shut.length === 0 &&
      prizes.every(reached.has) &&
      !prizes.filter(isNeeded).every(inSight.has) &&
      'what is needed is behind a secret door',
    made.some(guardsNothing) && 'a lock guards nothing',
    (made.some((door) => keysOf(door) !== 1) ||
      new Set(made.map(({ key }) => key)).size < made.length) &&
      'locks and keys do not pair off',
  ].filter(Boolean);
}

/** Bands and habitats. `habitats` gives the terrain of a monster, and `terrain` the least and most cells of one. */
function habitatFaults({ objects, width, terrain = {} }, wanted) {
  const monsters = objects.filter((one) => one.class === 'monster');
  const isAway = ({ ref, x, y }) =>
    wanted.habitats?.[ref] && !terrain[wanted.habitats[ref]]?.includes(y * width + x);
  const isAstray = ({ leader, x, y }) =>
    leader &&
    !monsters.some(
      (one) =>
        one.name === leader && Math.hypot(one.x - x, one.y - y) <= (wanted.bandRadius ?? Infinity),
    );
  return [
    monsters.some(isAway) && 'a monster is out of its habitat',
    monsters.some(isAstray) && 'a follower is not by its leader',
    ...Object.entries(wanted.terrain ?? {}).map(
      ([ref, range]) => !isWithin(new Set(terrain[ref]).size, range) && `wrong amount of ${ref}`,
    ),
  ];
}

/**
 * All that is wrong with a floor. `wanted` may give its `width`, `height` and `safeRadius`, its
 * `locks`, and `counts` of things by their ref, or for traps by their class, each as a number or a
 * range. No item that is `needed` may lie behind a secret door.
 */
export function floorFaults(map, wanted = {}) {
  const broken = shapeFaults(map);
  if (broken.length > 0) return broken;
  const { rows, objects } = map;
  const isWall = (x, y) => rows[y][x] === '#';
  const start = objects.find((object) => object.class === 'start');
  const open = rows.join('').replaceAll('#', '').length;
  const tally = (name) => objects.filter((one) => (one.ref ?? one.class) === name).length;
  const isNear = ({ x, y }) =>
    Math.max(Math.abs(x - start.x), Math.abs(y - start.y)) <= wanted.safeRadius;
  const locks = objects.filter(({ key }) => key?.startsWith('key-')).length;
  return [
    ...['width', 'height'].map(
      (side) => map[side] !== (wanted[side] ?? map[side]) && `wrong ${side}`,
    ),
    walk(map, start, { isSolid: isWall }).count < open && 'open cells are cut off',
    objects.some((one) => ['monster', 'trap'].includes(one.class) && isNear(one)) &&
      'the start is not safe',
    !isWithin(locks, wanted.locks ?? locks) && 'wrong number of locks',
    ...Object.entries(wanted.counts ?? {}).map(
      ([name, count]) => !isWithin(tally(name), count) && `wrong number of ${name}`,
    ),
    ...habitatFaults(map, wanted),
    ...playFaults(map, isWall, wanted),
  ].filter(Boolean);
}
