// Tiny random games that draw on every trigger, condition, effect, behavior and class of map object.
import { FORMAT } from '../../src/lib/engine';
import { Random } from '../../src/lib/model/random';
import { drawnProject, tiledMapOf } from './drawn';

const TRIGGERS_OF = {
  hero: ['turn', 'hit', 'hurt', 'start', 'kill', 'dying', 'dying', 'levelUp'],
  monster: ['hurt', 'hit', 'turn', 'death', 'start', 'dying', 'kill'],
  npc: ['talk', 'talk', 'turn', 'start'],
  item: [
    'use',
    'use',
    'land',
    'pickup',
    'equip',
    'turn',
    'hit',
    'drop',
    'unequip',
    'dying',
    'kill',
  ],
  status: ['turn', 'hurt', 'start', 'end', 'dying'],
  place: ['enter', 'enter', 'leave', 'turn'],
};

/** By what each reads. A turn is compared with no more than 3, which is as far as `exhaust` counts. */
const TESTS = {
  turn: ['turn > 2', 'turn < 3', 'turn == 2', 'turn >= 3 or counter.f > 0'],
  rhythm: ['mod(turn, 2) == 0'],
  counter: ['counter.f == 1', 'counter.f >= 2', 'counter.f < 0', 'counter.f * 2 > hero.mana'],
  stat: ['hero.mana == 1', 'mana > other.mana', 'not hero.mana'],
  hp: ['hero.hp < hero.maxHp', 'hero.hp == 1', 'other.hp > 1', 'self.hp > 1d2'],
  depth: ['depth > 1'],
};

/** Each is from 0 to 2. */
const AMOUNTS = {
  turn: ['turn > 2', '2 * (turn < 3)'],
  counter: ['clamp(counter.f, 0, 2)', 'counter.f == 0'],
  stat: ['hero.mana', '2 - hero.mana', 'other.mana / 2'],
  hp: ['hero.hp == 1', 'min(2, self.maxHp - self.hp)'],
};

/** `sharpen` draws these targets, along with someone to lead and to follow. */
const KIN = ['followers', 'leader'];

/** What a sweep must draw beside every trigger, part and class. */
export const FEATURES = [
  ...Object.keys(TESTS).map((reads) => `a formula on ${reads}`),
  ...['damage', 'hit'].map((name) => `formulas.${name}`),
  'a formula for a chance',
  'resistBlows',
  'twoWay',
  ...['lasts', 'spreads', 'becomes', 'onto'].map((name) => `terrain.${name}`),
  'living terrain that a rule lays',
  ...['a behavior', 'a weapon', 'an ability'].map((owner) => `time on ${owner}`),
  ...['where', 'pick', 'followers', 'leader'].map((name) => `targets by ${name}`),
  ...['a test', 'a bonus', 'a price', 'sticks', 'a slot'].map((name) => `item stats in ${name}`),
];

/** Makes a game's mud living, or has a rule lay some fog. It has its own luck, and leaves most games alone. */
function enliven(seed, { terrain, items, game, drawn }) {
  const random = Random.stream(seed, 'living');
  const pick = (...choices) => random.pick(choices);
  if (random.between(1, 100) > (terrain.mud ? 50 : 6)) return;
  const nature = () =>
    pick(
      { blocksWalking: true },
      { rules: [{ on: 'turn', do: [{ damage: 1 }] }] },
      {
        rules: [
          {
            on: 'enter',
            do: [pick({ open: { door: 'gate' } }, { flag: 'f' }, 'win', { take: 'a' })],
          },
        ],
      },
    );
  const id = terrain.mud ? pick('mud', 'mud', 'fog') : 'fog';
  const life = {
    lasts: pick(1, 2, 3, '1d2', '1 + hero.mana', undefined),
    spreads: pick(1, 0.5, undefined),
  };
  if (!life.lasts) life.spreads ??= 1;
  else life.becomes = pick('ash', 'ash', id, undefined, undefined);
  if (life.spreads && id === 'fog' && terrain.mud) life.onto = ['mud'];
  if (life.becomes === 'ash') terrain.ash = { ...nature(), lasts: pick(undefined, undefined, 1) };
  terrain[id] = { ...(terrain[id] ?? nature()), ...life };
  for (const [name, value] of Object.entries(life)) if (value) drawn.add(`terrain.${name}`);
  if (id === 'mud') return;
  drawn.add('living terrain that a rule lays');
  const lay = [{ tiles: { terrain: id, range: pick(0, 1) } }];
  const [owner, on] = pick([game, 'start'], [items.a, items.a.slot ? 'equip' : 'use']);
  owner.rules = [...(owner.rules ?? []), { on, do: lay }];
}

/** Gives some actions a time, narrows some targets, and makes some monsters leaders. It has its own luck too. */
function sharpen(seed, { defined, items, game, legend, drawn }) {
  const random = Random.stream(seed, 'tactics');
  const pick = (...choices) => random.pick(choices);
  const does = (percent, name) => random.between(1, 100) <= percent && drawn.add(name);
  if (random.between(1, 100) > 25) return;
  const { m } = defined.monsters;
  const time = () => pick(0.5, 2);
  if (m && does(40, 'time on a behavior'))
    m.behavior = [...m.behavior.filter((one) => one !== 'attack'), { attack: { time: time() } }];
  if (m && !items.b.rules && !items.b.range && does(30, 'time on a weapon')) {
    Object.assign(items.b, { slot: 'hand', time: time() });
    game.hero.wears = ['b'];
  }
  if (m && does(25, 'time on an ability')) {
    game.hero.abilities ??= [{ id: 'zap', do: [{ damage: { to: 'foes', range: 2 } }] }];
    game.hero.abilities[0].time = time();
  }
  if (m && random.between(1, 100) <= 40) {
    const to = pick(...KIN);
    drawn.add(`targets by ${to}`);
    defined.monsters.imp = { hp: pick(1, 2), behavior: pick([], ['attack']) };
    m.rules = [
      ...(m.rules ?? []),
      { on: pick('start', 'hurt'), if: ['once'], do: [{ summon: 'imp' }] },
    ];
    const owner = to === 'leader' ? defined.monsters.imp : m;
    const effect = pick(
      { damage: { amount: 9, to } },
      { vanish: { to } },
      { give: { item: 'a', to } },
    );
    owner.rules = [...(owner.rules ?? []), { on: 'death', do: [effect] }];
  }
  const narrow = (value) => {
    for (const [name, inner] of Object.entries(value ?? {})) {
      if (typeof inner !== 'object') continue;
      narrow(inner);
      if (Array.isArray(inner) || !FORMAT.vocabulary.effect[name]?.fields.where) continue;
      if (does(50, 'targets by where'))
        inner.where = [
          pick(
            { hp: { below: 0.9 } },
            { carries: 'a' },
            { not: [{ carries: 'a' }] },
            { stat: { name: 'mana', max: 0 } },
            { flag: 'f' },
            { distance: 1 },
            'once',
          ),
        ];
      if (
        ['foes', 'friends', 'line', 'radius', 'followers'].includes(inner.to) &&
        does(70, 'targets by pick')
      )
        inner.pick = 1;
    }
  };
  narrow([defined, items, game.rules, game.hero, legend]);
}

/** Lets the copies of an item differ, and has something hang on that. It has its own luck too. */
function vary(seed, { defined, items, game, drawn }) {
  const random = Random.stream(seed, 'copies');
  const pick = (...choices) => random.pick(choices);
  const does = (percent, name) =>
    random.between(1, 100) <= percent && drawn.add(`item stats in ${name}`);
  if (random.between(1, 100) > 20) return;
  const { a, b } = items;
  const ruled = (owner, rule) => (owner.rules = [...(owner.rules ?? []), rule]);
  a.stats = { plus: pick('1d2 - 1', '1d2 - 1', 1, 0, 'hero.mana') };
  if (!a.rules && pick(true, true, false)) a.slot = 'hand';
  game.hero.items = [...(game.hero.items ?? []), ...pick([], ['a'], ['a'], ['a', 'b'], ['b'])];
  if (a.slot && pick(true, false)) game.hero.wears = ['a'];
  const test = { test: pick('item.plus > 0', 'item.plus == 0') };
  const gain = () => pick('win', { open: { door: 'gate' } }, { flag: 'f' }, { give: 'b' });
  if (does(50, 'a test'))
    ruled(a, {
      on: a.slot ? pick('equip', 'turn') : pick('use', 'drop'),
      if: [test],
      do: [gain()],
    });
  if (a.slot && does(50, 'a bonus'))
    a.bonus = pick(
      { damage: 'item.plus - 1' },
      { hp: 'item.plus' },
      { stats: { mana: 'item.plus' } },
    );
  if (does(50, 'sticks')) {
    a.sticks = [pick(test, test, { flag: 'f' })];
    if (a.slot && !b.rules && pick(true, false))
      ruled(Object.assign(b, { slot: 'hand' }), { on: 'equip', do: [pick('win', { flag: 'f' })] });
  }
  if (a.slot && !b.slot && does(60, 'a slot')) {
    const aim = { stat: 'plus', slot: 'hand' };
    ruled(b, { on: 'use', do: [pick({ change: aim }, { set: { ...aim, value: 0 } }, 'identify')] });
  }
  const { n } = defined.npcs;
  if (n && does(80, 'a price'))
    n.trades = [
      { [pick('buys', 'takes')]: ['a'], costs: { mana: '-item.plus' } },
      { costs: { mana: 2 }, do: [gain()] },
    ];
}

/** The files of a game, and the names of all that was drawn for what is in play in it. */
export function tinyGame(seed) {
  const random = Random.stream(seed, 'tiny');
  const drawn = new Set();
  const pick = (...choices) => random.pick(choices);
  const maybe = (percent, make) => (random.between(1, 100) <= percent ? make() : undefined);
  const some = (most, make) => Array.from({ length: random.between(1, most) }, make);
  const item = () => pick('a', 'a', 'a', 'b');
  /** Each definition is made once something names it. */
  const defined = { monsters: {}, npcs: {}, statuses: {}, terrain: {}, scenes: {} };
  const named = (kind, id, make) => {
    if (!(id in defined[kind])) {
      defined[kind][id] = {};
      defined[kind][id] = make();
    }
    return id;
  };
  const minion = () => named('monsters', 'o', () => ({ hp: 1, behavior: pick([], ['attack']) }));
  const status = () =>
    named('statuses', 'dazed', () => ({
      duration: amount(1, 2),
      bonus: pick({}, { flies: true }, { damage: 1 }),
      rules: maybe(50, () => rules('status')),
      behavior: maybe(10, () => [part('behavior')]),
    }));

  const formulaOf = (table, reads = pick(...Object.keys(table))) => {
    drawn.add(`a formula on ${reads}`);
    return pick(...table[reads]);
  };
  const amount = (...plain) => maybe(20, () => formulaOf(AMOUNTS)) ?? pick(...plain);
  const chance = (...plain) =>
    maybe(20, () => drawn.add('a formula for a chance') && `50 * (${formulaOf(AMOUNTS)})`) ??
    pick(...plain);
  const blowFormula = (name, make) => maybe(10, () => drawn.add(`formulas.${name}`) && make());

  const PARAMETERS = {
    // The solver can seldom settle a game with a rhythm, and takes its whole budget to say so.
    test: () => ({
      formula: formulaOf(
        TESTS,
        maybe(60, () => pick('turn', 'counter', 'stat', 'hp')),
      ),
    }),
    chance: () => ({ of: chance(0.5) }),
    join: () => ({ ref: minion() }),
    battle: () => ({ party: [minion()] }),
    summon: () => ({ ref: minion() }),
    transform: () => ({ into: minion() }),
    scene: () => ({ ref: named('scenes', 'act', () => ({ do: [{ say: 'Hi' }, ...effects()] })) }),
    sound: () => ({ ref: 'beep' }),
    walk: () => ({ by: pick(1, -1) }),
    throw: () => ({ item: item() }),
    act: () => ({ do: effects() }),
    is: () => ({ status: status() }),
    status: () => ({ ref: status() }),
    tagged: () => ({ tag: 'big' }),
    flag: () => ({ name: 'f' }),
    counter: () => ({ name: 'f', ...pick({ min: 2 }, { max: 1 }) }),
    count: () => ({ name: 'f', by: amount(1, 1, -1, '-hero.mana') }),
    stat: () => ({ name: 'mana', ...pick({ min: 2 }, { max: 0 }) }),
    change: () => ({ stat: 'mana', by: amount(1, -1) }),
    difficulty: () => ({ name: pick('normal', 'hard') }),
    all: () => ({ of: [part('condition')] }),
    any: () => ({ of: [part('condition'), part('condition')] }),
    not: () => ({ of: [part('condition')] }),
    carries: () => ({ item: item() }),
    cooldown: () => ({ turns: 2 }),
    distance: () => pick({ max: 1 }, { min: 2 }),
    hp: () => pick({ below: 0.9 }, { above: 0.6 }),
    give: () => ({ item: item() }),
    take: () => ({ item: item() }),
    drop: () => ({ item: item() }),
    damage: () => ({ amount: amount(1, 2, '1d2') }),
    heal: () => ({ amount: amount(1) }),
    say: () => ({ text: 'Hi {hero.hp}' }),
    set: () => ({ ...pick({ counter: 'f' }, { stat: 'mana' }), value: amount(0, 2, -1) }),
    branch: () => ({
      if: [
        part(
          'condition',
          maybe(40, () => 'test'),
        ),
      ],
      then: effects(),
      else: maybe(60, effects),
    }),
    warp: () => pick({}, {}, { to: 'hall' }, { to: 'hall', at: 'spot' }, { to: 'yard' }),
    time: () => ({ of: pick('day', 'night') }),
    open: () => ({ door: 'gate', how: pick('open', 'toggle', 'shut') }),
    teleport: () => pick({}, { at: 'spot' }),
    tiles: () =>
      pick(
        { into: 'wall', range: 1 },
        { into: 'floor', range: 1, digs: true },
        { into: 'wall', area: 'spot' },
      ),
  };

  function part(family, name = pick(...Object.keys(FORMAT.vocabulary[family]))) {
    drawn.add(`${family} ${name}`);
    const { to } = FORMAT.vocabulary[family][name].fields;
    const aim =
      to?.options &&
      maybe(40, () => ({
        to: pick(...to.options.filter((one) => !KIN.includes(one))),
        range: pick(1, 2),
      }));
    return { [name]: { ...PARAMETERS[name]?.(), ...aim } };
  }
  const USEFUL = ['flag', 'open', 'give', 'take', 'damage', 'push', 'branch', 'set'];
  const effects = () =>
    some(2, () =>
      part(
        'effect',
        maybe(30, () => pick(...USEFUL)),
      ),
    );
  const conditions = (percent) =>
    maybe(percent, () => [
      part(
        'condition',
        maybe(20, () => 'test'),
      ),
    ]);
  const rules = (owner, triggers = TRIGGERS_OF[owner]) =>
    some(1, () => {
      const on = pick(...triggers);
      drawn.add(`trigger ${on}`);
      return {
        on,
        if: conditions(on === 'turn' ? 80 : 40),
        do: [...effects(), ...(on === 'dying' ? pick([], ['heal']) : [])],
      };
    });
  const link = () => pick({ opens: 'gate' }, { opens: 'gate' }, { flag: 'f' });
  const trade = () => ({
    ...pick({ takes: [item()] }, { costs: { mana: 1 } }, {}),
    gives: maybe(80, () => [item()]),
    if: conditions(20),
    do: maybe(20, effects),
  });
  const monster = () => ({
    hp: pick(1, 2, 3),
    damage: amount(1, 2),
    accuracy: chance(1, 1, 0.5),
    sight: pick(1, 8),
    xp: 1,
    resistBlows: maybe(8, () => drawn.add('resistBlows') && 1),
    tags: maybe(30, () => ['big']),
    behavior: [...(maybe(60, () => [part('behavior')]) ?? []), ...pick([], ['attack'])],
    rules: maybe(50, () => rules('monster')),
    drops: maybe(40, () => [{ item: item(), chance: chance(1, 0.5) }]),
  });
  const npc = () => ({
    trades: maybe(60, () => some(2, trade)),
    dialogue: maybe(50, () => [
      {
        if: conditions(60),
        say: 'Hi',
        choices: [{ text: 'Yes', if: conditions(20), do: effects() }],
      },
      { say: 'Bye', do: maybe(30, effects) },
    ]),
    behavior: maybe(15, () => [part('behavior')]),
    rules: maybe(30, () => rules('npc')),
  });

  const PROPERTIES = {
    monster: () => ({ ref: named('monsters', 'm', monster), respawn: maybe(10, () => 2) }),
    npc: () => ({ ref: named('npcs', 'n', npc) }),
    item: () => ({ ref: item() }),
    door: () =>
      pick({ key: item() }, { key: item(), consumes: true }, { name: 'gate', sealed: true }),
    exit: () => ({ to: pick('hall', 'yard') }),
    goal: () => ({ needs: maybe(50, () => [item()]) }),
    chest: () => ({
      items: [item()],
      key: maybe(30, item),
      rules: maybe(20, () => rules('', ['use'])),
    }),
    stash: () => ({ items: [item()], breaks: pick(true, false) }),
    lever: () => ({ ...link(), rules: maybe(40, () => rules('', ['use'])) }),
    plate: () => ({
      ...link(),
      blocksOnly: pick(true, false),
      rules: maybe(20, () => rules('', ['enter', 'leave'])),
    }),
    trap: () => ({ do: effects(), once: pick(true, false) }),
    area: () => ({ rules: rules('place') }),
    path: () => ({ shape: { width: 0, height: 0, polyline: [0, 16].map((x) => ({ x, y: 0 })) } }),
  };
  const CLASSES = Object.keys(FORMAT.objects).filter((name) => name !== 'start');
  const COMMON = [
    'monster',
    'monster',
    'trap',
    'npc',
    'item',
    'item',
    'door',
    'door',
    'lever',
    'trap',
    'area',
    'block',
    'plate',
  ];
  function object(name = maybe(60, () => pick(...COMMON)) ?? pick(...CLASSES)) {
    drawn.add(`class ${name}`);
    const when = FORMAT.objects[name].fields.when && conditions(12);
    return JSON.parse(JSON.stringify({ class: name, ...PROPERTIES[name]?.(), when }));
  }
  const ground = () => ({
    terrain: named('terrain', 'mud', () =>
      pick(1, 2, 3) === 1
        ? { blocksWalking: true }
        : { rules: pick(1, 2) === 1 ? rules('place') : [{ on: 'enter', do: ['push'] }] },
    ),
  });

  function floor(width, height, count) {
    const legend = { '@': object('start'), '>': object(pick('stairs', 'stairs', 'goal')) };
    const cells = Array.from({ length: width * height - 2 }, () =>
      height > 1 ? pick('.', '.', '#') : '.',
    );
    for (let index = 0; index < count; index++) {
      legend[index] = maybe(12, ground) ?? object();
      cells[index] = String(index);
    }
    const row = [...Array.from({ length: cells.length }, () => random.take(cells)), '>'];
    row.splice(random.between(0, height > 1 ? 1 : 2), 0, '@');
    // What an effect names must be on the map.
    const spot = pick(...row.filter((mark) => legend[mark]?.class));
    legend[spot] = [legend[spot], { class: 'area', name: 'spot' }];
    return [
      Array.from({ length: height }, (_, y) => row.slice(y * width, (y + 1) * width).join('')).join(
        ' ',
      ),
      legend,
    ];
  }

  /** Things to use on one side of the hero, and things to get past on the other. Few random floors can be won. */
  function quest() {
    const tool = () =>
      object(pick('item', 'lever', 'chest', 'npc', 'monster', 'plate', 'stash', 'trap', 'area'));
    const obstacle = () =>
      maybe(15, ground) ?? object(pick('door', 'door', 'monster', 'monster', 'trap', 'area'));
    const picture = pick('1@3>', '12@3>', '1@34>', '1@3> #2##', '1@3> 2.4#', '1b@3> #2.##');
    const makers = { 1: tool, 2: tool, 3: obstacle, 4: obstacle, b: () => object('block') };
    const legend = { '@': object('start'), '>': object(pick('stairs', 'stairs', 'goal')) };
    for (const [mark, make] of Object.entries(makers))
      if (picture.includes(mark)) legend[mark] = make();
    const spot = pick('1', '@');
    legend[spot] = [legend[spot], { class: 'area', name: 'spot' }];
    return [picture, legend];
  }

  const [picture, legend] =
    maybe(65, quest) ?? floor(...pick([5, 1, 3], [3, 2, 3], [4, 2, 4], [3, 3, 4]));
  const hasYard = JSON.stringify(legend).includes('"yard"') || maybe(10, () => true);
  const spread = Random.stream(seed, 'spread');
  const isWorld = spread.between(1, 100) <= 15;
  const isTwoWay = Random.stream(seed, 'upstairs').between(1, 100) <= 12;
  const below = (hasYard || isWorld || isTwoWay) && floor(4, 1, 2);
  if (isTwoWay) below[1]['@'] = [below[1]['@'], object('upstairs')].flat();
  const yard = below && tiledMapOf(...below);
  for (const one of Object.values(legend).flat()) {
    if (FORMAT.objects[one.class]?.shape === 'wide' && spread.between(1, 100) <= 15)
      one.shape = spread.pick([{ width: 30 }, { height: 30 }]);
    if (one.to === 'yard' && spread.between(0, 1)) one.toX = spread.between(0, 3);
  }
  const itemOf = () => {
    const own = maybe(45, () => rules('item'));
    const isWorn = own && !['use', 'land', 'pickup', 'drop'].includes(own[0].on);
    return {
      rules: own,
      ...(isWorn
        ? { slot: 'hand' }
        : maybe(15, () =>
            pick(
              { range: 2 },
              {
                slot: 'hand',
                bonus: pick({ damage: amount(2) }, { flies: true }, { resistBlows: 1 }),
              },
            ),
          )),
    };
  };
  const items = { a: itemOf(), b: maybe(30, itemOf) ?? {} };
  const game = {
    diagonals: pick(false, false, true),
    combat: maybe(8, () => 'battle'),
    death: maybe(8, () => 'checkpoint'),
    daylight: maybe(5, () => ({ day: 2, night: 1 })),
    difficulties: { normal: {}, hard: {} },
    stats: { mana: { start: 1, max: 2 } },
    formulas: {
      damage: blowFormula('damage', () =>
        `${pick('roll *', 'roll -', '')} (${formulaOf(AMOUNTS)})`.trim(),
      ),
      hit: blowFormula('hit', () =>
        `${pick('accuracy -', '')} 50 * (${formulaOf(AMOUNTS)})`.trim(),
      ),
    },
    hero: {
      hp: pick(1, 1, 2, 3),
      damage: amount(1, 1, 1, 1, 0),
      items: maybe(25, () => [item()]),
      rules: maybe(20, () => rules('hero')),
      abilities: maybe(10, () => [
        { id: 'zap', costs: { mana: 1 }, range: maybe(30, () => 2), do: effects() },
      ]),
    },
    rules: maybe(15, () => rules('', ['start', 'turn', 'turn'])),
    levels: [
      {
        id: 'hall',
        fog: false,
        restart: maybe(12, () => true),
        rules: maybe(10, () => rules('place')),
      },
      ...(yard ? [{ id: 'yard', map: 'maps/yard.tmj', fog: false }] : []),
    ],
  };
  enliven(seed, { terrain: defined.terrain, items, game, drawn });
  sharpen(seed, { defined, items, game, legend, drawn });
  vary(seed, { defined, items, game, drawn });
  if (drawn.has('trigger levelUp')) game.experience = { table: [1] };
  const growth = Random.stream(seed, 'growth');
  if (growth.between(1, 100) <= 10) {
    const bonus = growth.pick([{ stats: { mana: 1 } }, { flies: true }, { damage: 1 }]);
    game.experience = { table: [{ xp: 1, bonus }] };
  }
  // A warp may name a level that the map gave no cause for.
  const isYardNamed = JSON.stringify([game, items, defined, legend]).includes('"yard"');
  if (isYardNamed && !yard) game.levels.push({ id: 'yard', map: 'maps/yard.tmj', fog: false });
  const files = Object.fromEntries(
    Object.entries({ ...defined, items, sounds: { beep: {} } }).map(([kind, table]) => [
      `${kind}/all.yaml`,
      JSON.stringify(table),
    ]),
  );
  if (!yard && !isYardNamed && Random.stream(seed, 'twoWay').between(1, 100) <= 3) {
    drawn.add('twoWay');
    game.levels.push({ id: 'pit', generator: 'pit', floors: 2, twoWay: true, fog: false });
    files['generators/all.yaml'] = 'pit: { algorithm: maze, width: 5, height: 5 }';
  }
  if (yard || isYardNamed) files['maps/yard.tmj'] = yard || tiledMapOf('@.>');
  if (isWorld) {
    const [x, y] = spread.pick([
      [-64, 0],
      [0, -16],
      [16, -16],
      [-48, -16],
    ]);
    const maps = [
      { fileName: 'hall.tmj', x: 0, y: 0 },
      { fileName: 'yard.tmj', x, y },
    ];
    files['maps/all.world'] = JSON.stringify({ maps });
  }
  return {
    files: drawnProject(picture, { legend, files, game: JSON.parse(JSON.stringify(game)) }),
    picture,
    legend,
    drawn,
  };
}
