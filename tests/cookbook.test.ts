import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { NO_TRAIL, remember, stepToExplore, stepToStairs } from '../src/lib/play/explore';
import { observe } from '../src/lib/play/observe';
import { playingDrawn } from './support/drawn';
import { goldenRun, randomActions } from './support/golden';
import { RECIPES } from './support/recipe-games';

const tried = new Set();

/** `start` plays the recipe's files on a picture; `d` is a dummy that stands still, with 10 hp. */
function recipe(title, check) {
  tried.add(title);
  const { 'On the map': objects = '[]', ...files } = RECIPES.get(title);
  files['monsters/dummy.yaml'] = 'dummy: { hp: 10, behavior: [] }\nrat: { hp: 3 }';
  if (objects.includes('secret')) files['items/sword.yaml'] = 'sword: {}';
  const games = [];
  const start = (picture, { legend, items = [], ...options } = {}) => {
    const playing = playingDrawn(picture, {
      files,
      legend: { d: monster('dummy'), r: monster('rat'), ...legend },
      game: { hero: { items } },
      ...options,
    });
    games.push(playing.game);
    return playing;
  };
  test(title, () => {
    check(start, parse(objects));
    const runs = games.slice(0, 4).map((game) => goldenRun(game, 1, randomActions(game, 1, 99)));
    expect(runs).toMatchSnapshot();
  });
}

const monster = (ref) => ({ class: 'monster', ref });
const hpOf = (report) => report.monsters.map(({ hp }) => hp);

recipe('An archer who keeps its distance', (start) => {
  const { play } = start('@.m..', { legend: { m: monster('archer') } });
  expect(play('wait').monsters[0].x).toBe(3);
  expect(play('wait')).toMatchObject({ log: ['The archer shoots you.'], hero: { hp: 18 } });
});

recipe('Poison', (start) => {
  const { play } = start('@m', { legend: { m: monster('viper') } });
  expect(play('wait wait').hero).toMatchObject({ hp: 17, statuses: ['poisoned'] });
  expect(play('e wait wait wait').hero).toMatchObject({ hp: 11, statuses: [] });
});

recipe('A stun that cannot last for ever', (start) => {
  const { play } = start('@m', { legend: { m: monster('brute') } });
  const hp = Array.from({ length: 8 }, () => play('e').monsters[0].hp);
  expect(hp).toEqual([9, 9, 9, 8, 7, 6, 6, 6]);
});

recipe('Haste, slowness and confusion', (start) => {
  const hasted = start('@........r', { items: ['swift-draft'] });
  expect(hasted.play('use:swift-draft wait wait wait wait').monsters[0].x).toBe(6);
  const dusted = start('@.....r', { items: ['dizzy-dust'] }).play('throw:dizzy-dust');
  expect(dusted.log).toEqual([
    'You throw the dizzy dust.',
    'The rat is slowed.',
    'The rat is confused.',
  ]);
  expect(dusted.monsters[0].x).toBe(6);
});

recipe('Hunger', (start) => {
  const { play } = start('@', { items: ['bread'] });
  expect(play('wait '.repeat(103)).hero).toMatchObject({ hp: 17, stats: { food: 0 } });
  expect(play('use:bread wait').hero).toMatchObject({ hp: 17, stats: { food: 58 } });
});

recipe("A mage's fireball", (start) => {
  const { play } = start('@..dd.d', { hero: 'mage' });
  const blast = play('ability:fireball');
  expect(blast.hero).toMatchObject({ hp: 10, stats: { mana: 6 } });
  expect(blast.log.filter((line) => line.startsWith('The dummy takes'))).toHaveLength(2);
  expect(play('wait ability:fireball').log).toEqual(['You cannot do that yet.']);
  expect(play('wait ability:fireball:6:0').hero.stats.mana).toBe(2);
  expect(play('wait wait ability:fireball:2:0').log).toEqual(['You lack what that takes.']);
});

recipe('Strength that adds to damage', (start) => {
  const { play } = start('@d', { items: ['giant-belt'] });
  expect(hpOf(play('e'))).toEqual([7]);
  expect(hpOf(play('use:giant-belt e'))).toEqual([1]);
});

recipe('Might against guard', (start) => {
  expect(hpOf(start('@d').play('e'))).toEqual([4]);
  const { play } = start('@m', { legend: { m: monster('troll') } });
  expect(play('e')).toMatchObject({ hero: { hp: 12 }, monsters: [{ hp: 28 }] });
  expect(play('wait e')).toMatchObject({ hero: { stats: { might: 9 } }, outcome: 'dead' });
});

recipe('Unidentified potions', (start) => {
  const items = ['acid', 'acid', 'healing-potion', 'scroll-of-insight'];
  const firstLine = (seed) => start('@', { items, seed }).play('use:acid').log[0];
  expect(new Set([1, 2, 3, 4, 5, 6].map(firstLine))).toEqual(
    new Set(['You use the murky potion.', 'You use the fizzy potion.']),
  );
  const { play } = start('@', { items });
  expect(play('use:acid drop:acid').log.at(-1)).toBe('You drop the acid.');
  expect(play('use:scroll-of-insight').log.at(-1)).toMatch(
    /potion turns out to be the healing potion/,
  );
});

recipe('A wand with charges', (start) => {
  const { play } = start('@.dd#d', { items: ['lightning-wand'] });
  expect(play('use:lightning-wand').hero.items).toEqual(['lightning-wand']);
  const spent = play('use:lightning-wand');
  expect([hpOf(spent), spent.hero.items]).toEqual([[4, 4, 10], []]);
});

recipe('A bomb to throw', (start) => {
  const { monsters, hero } = start('@..dd....', { items: ['bomb'] }).play('throw:bomb');
  expect(monsters).toMatchObject([
    { x: 5, hp: 6 },
    { x: 6, hp: 6 },
  ]);
  expect(hero).toMatchObject({ hp: 20, items: [] });
});

recipe('A thief that flees', (start) => {
  const { play } = start('@m.', {
    legend: { m: monster('thief') },
    files: { ...RECIPES.get('A thief that flees'), 'items/a.yaml': 'gem:' },
    game: { hero: { items: ['gem'] } },
  });
  expect(play('wait wait')).toMatchObject({ hero: { items: [] }, monsters: [{ x: 2 }] });
  expect(play('e e e pickup').hero.items).toEqual(['gem']);
});

recipe('A jelly that splits', (start) => {
  expect(hpOf(start('@m..', { legend: { m: monster('jelly') } }).play('e'))).toEqual([4, 4]);
});

recipe('A healer and a summoner', (start) => {
  const healed = start('@d.m', { legend: { m: monster('priest') } });
  expect([1, 2, 3, 4].map(() => hpOf(healed.play('e'))[0])).toEqual([10, 9, 8, 10]);
  const { play } = start('@.....m', { legend: { m: monster('necromancer') } });
  expect(play('wait').log).toEqual(['The necromancer says: “Rise!”', 'The skeleton appears.']);
  expect([play('wait wait wait').monsters.length, play('wait').monsters.length]).toEqual([2, 3]);
});

recipe('A slow ogre, a mystic and a conjurer', (start) => {
  const legend = { o: monster('ogre'), m: monster('mystic'), c: monster('conjurer') };
  expect(start('@..o', { legend }).play('wait '.repeat(6)).hero.hp).toBe(14);
  const ward = start('@mddd', { legend });
  for (const dummy of ward.state.floor.creatures.slice(1)) dummy.wounds = 6;
  expect(hpOf(ward.play('wait')).sort()).toEqual([4, 4, 4, 8]);
  const { play } = start('@c..', { legend });
  expect(play('wait').monsters).toHaveLength(3);
  expect(play('e').monsters).toEqual([]);
});

recipe('A mimic', (start) => {
  const { play } = start('@..m', { legend: { m: monster('dusty-chest') } });
  expect(play('e').log).toEqual([]);
  expect(play('e wait').log).toEqual([
    'The dusty chest turns into the mimic!',
    'The mimic hits you.',
  ]);
});

recipe('A boss with two phases', (start) => {
  const { play } = start('@m', { legend: { m: monster('lich') } });
  expect(play('e e e').monsters).toMatchObject([{ ref: 'lich', hp: 1 }]);
  expect(play('e').monsters).toMatchObject([{ ref: 'wraith', hp: 2 }]);
  expect(play('e e').outcome).toBe('won');
  const giant = start('@m', { legend: { m: monster('lich') }, game: { hero: { damage: 99 } } });
  expect(giant.play('e').monsters).toMatchObject([{ ref: 'wraith', hp: 2 }]);
});

recipe('A life-saving amulet and a ghost', (start) => {
  const haunted = start('@m', { legend: { m: monster('ghost') }, items: ['amulet'] });
  const salted = start('@.m', { legend: { m: monster('ghost') }, items: ['salt'] });
  expect(salted.play('throw:salt').monsters).toEqual([]);
  expect(haunted.play('use:amulet e')).toMatchObject({
    hero: { hp: 10, items: [] },
    monsters: [{ hp: 1 }],
  });
  expect(start('@r', { items: ['amulet'] }).play('use:amulet e e e').hero.hp).toBe(18);
});

recipe('A ferryman who takes half', (start) => {
  const legend = { n: { class: 'npc', ref: 'ferryman' } };
  const { play } = start('@n', { legend });
  expect(play('e').choices).toEqual(['Take 8 gold.']);
  expect(play('choose:1')).toMatchObject({ outcome: 'won', hero: { stats: { gold: 7 } } });
  const poor = start('@n', { legend, game: { hero: { stats: { gold: 9 } } } });
  expect(poor.play('e choose:1').log.at(-1)).toBe('The ferryman says: “That will not float.”');
});

recipe('A dog that fights for the hero', (start) => {
  const { play } = start('@m...r', { legend: { m: monster('dog') } });
  const fight = play('wait wait wait wait');
  expect(fight.log).toContain('The dog bites the rat. The rat dies.');
  expect(fight).toMatchObject({ hero: { hp: 20 }, monsters: [{ ref: 'dog' }] });
  expect(play('wait e e').log).toContain('You squeeze past the dog.');
});

recipe('A quest with a reward', (start) => {
  const { play } = start('n@mm', {
    legend: { n: { class: 'npc', ref: 'miller' }, m: monster('mill-rat') },
  });
  expect(play('w')).toMatchObject({ turn: 0, choices: ['How many?', 'Not my problem.'] });
  expect(play('choose:1')).toMatchObject({
    choices: [],
    log: ['You say: “How many?”', 'The miller says: “Two, and both bold.”'],
  });
  expect(play('e e w').hero.items).toEqual(['flour']);
  expect(play('w')).toMatchObject({
    log: ['The miller says: “Thank you again.”'],
    hero: { items: ['flour'] },
  });
});

recipe('Coins and a shop', (start) => {
  const { play } = start('@$n', {
    legend: { $: { class: 'item', ref: 'purse' }, n: { class: 'npc', ref: 'peddler' } },
  });
  expect(play('e').hero).toMatchObject({ items: [], stats: { coins: 10 } });
  expect(play('trade:1 trade:1').hero).toMatchObject({ items: ['lantern'], stats: { coins: 2 } });
  expect(play('trade:2').hero).toMatchObject({ items: [], stats: { coins: 6 } });
});

recipe('A cursed sword, and scrolls that free and enchant it', (start) => {
  const legend = { s: { class: 'item', ref: 'sword' } };
  const items = ['scroll-of-freeing', 'scroll-of-enchanting'];
  const { play } = [1, 2, 3, 4, 5, 6, 7, 8]
    .map((seed) => start('@sd', { legend, items, seed }))
    .find(({ state }) => state.floor.items[0].stats.cursed);
  expect(play('e pickup use:sword use:sword').log).toEqual([
    'Here: sword.',
    'You pick up the sword.',
    'You equip the sword.',
    'The sword turns out to be the cursed -1 sword.',
    'It is stuck to you, and will not come off.',
  ]);
  expect(hpOf(play('e use:scroll-of-enchanting e'))).toEqual([5]);
  expect(play('use:scroll-of-freeing use:sword').log.slice(1)).toEqual([
    'The cursed +0 sword is now the +0 sword.',
    'You put away the +0 sword.',
  ]);
});

recipe('A shop that buys', (start) => {
  const { play } = start('@n', { legend: { n: { class: 'npc', ref: 'smith' } }, items: ['axe'] });
  const { plus } = play().hero.inventory[0].stats;
  expect(play('sell:axe:2').hero).toMatchObject({ items: [], stats: { gold: 30 + 5 * plus } });
  expect(play('trade:1').hero).toMatchObject({ items: ['mail'], stats: { gold: 5 * plus } });
});

recipe('Ice, lava and deep water', (start) => {
  const legend = {
    i: { terrain: 'ice' },
    l: { terrain: 'lava' },
    w: { terrain: 'deep-water' },
    g: { terrain: 'tall-grass' },
  };
  const { play, world } = start('@iii.lw.g.', { legend });
  expect(play('e')).toMatchObject({ turn: 1, hero: { x: 4 } });
  expect(play('e e')).toMatchObject({ turn: 2, hero: { x: 5, hp: 15 } });
  expect([8, 9].map((x) => world().isVisible({ x, y: 0 }))).toEqual([true, false]);
});

recipe('Gas that spreads, and grass that burns', (start) => {
  const legend = { m: monster('bloat'), f: { terrain: 'fire' }, g: { terrain: 'dry-grass' } };
  const { play, world } = start('@m....#fgg ......#ggg', { legend });
  const count = (id) => [...world().terrain.ground.values()].filter((ref) => ref === id).length;
  expect(play('e').hero.hp).toBe(19);
  expect(count('gas')).toBe(6);
  const sizes = [1, 2, 3, 4].map(() => (play('wait'), count('gas')));
  expect(Math.max(...sizes)).toBeGreaterThan(6);
  play('wait '.repeat(15));
  expect(['gas', 'fire'].map(count)).toEqual([0, 0]);
  expect(count('ash')).toBeGreaterThan(1);
  expect(count('ash') + count('dry-grass')).toBe(6);
});

recipe('A crate puzzle', (start, [block, plate, door]) => {
  const { play } = start('@b_# .b_# ..D>', { legend: { b: block, _: plate, D: door } });
  expect(play('se').turn).toBe(0);
  expect(play('e w s s e e').log.at(-1)).toMatch(/will not move/);
  expect(play('restart').hero).toMatchObject({ x: 0, y: 0 });
  expect(play('e w s e').log).toEqual(['A door grinds open.']);
  expect(play('s e e').outcome).toBe('won');
});

recipe('A secret way to a cellar with stairs up', (start, [door]) => {
  const { play, game, state } = start('@s> ###', { legend: { s: door }, items: ['sword'] });
  const take = (stairs) => {
    for (let { floor } = state, left = 2000; state.floor === floor && left > 0; left--) {
      const seen = observe(game, state);
      play(
        stepToStairs(seen, trail, stairs) ?? stepToExplore(seen, (trail = remember(trail, seen))),
      );
    }
    trail = NO_TRAIL;
    return play().depth;
  };
  let trail = NO_TRAIL;
  expect(play('wait').log).toEqual(['You find a secret door.']);
  play('e e drop:sword');
  const [sword] = state.floor.items;
  expect(['stairs', 'stairs', 'upstairs', 'upstairs'].map(take)).toEqual([3, 4, 3, 2]);
  expect(state.floor.items).toEqual([sword]);
});

test('every recipe is tried', () => {
  expect([...tried]).toEqual([...RECIPES.keys()]);
  expect(tried.size).toBe(28);
});
