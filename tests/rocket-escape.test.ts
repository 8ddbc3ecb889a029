import { expect, test } from 'vitest';
import { readFolder } from '../src/node/folder';
import { checkProject } from '../src/lib/content/checker';
import { resolveContent } from '../src/lib/engine';
import { distance } from '../src/lib/grid/directions';
import { mapOf, playing } from './support/boards';
import { delvewright } from './support/cli';
import { filesOf } from './support/projects';
import { playCarefully, ROCKET_ESCAPE, rocketEscape } from './support/rocket-escape';
import { stepToward } from './support/walking';

const { bundle, problems } = rocketEscape;
const [[MAP, volcano]] = Object.entries(bundle.maps);
const KEYS = ['archive-key', 'laboratory-key', 'silo-key'];
const placed = (name) => volcano.objects.filter((object) => object.class === name);
const carrying = (items) => ({ overrides: [{ path: 'hero.items', value: items }] });

const LEGEND = {
  g: { class: 'monster', ref: 'grunt' },
  G: { class: 'monster', ref: 'goon' },
  n: { class: 'monster', ref: 'ninja' },
  D: { class: 'monster', ref: 'doctor-maybe' },
  Q: { class: 'npc', ref: 'q' },
  A: { class: 'door', key: 'archive-key' },
  P: { class: 'goal', needs: placed('goal')[0].needs },
};

/** The game's own cast, in a small room. */
const scene = (picture, options) =>
  playing(
    { ...bundle, maps: { [MAP]: mapOf(picture, LEGEND) } },
    { invulnerable: true, ...options },
  );

const waits = (count) => 'wait '.repeat(count);
const cellOf = ({ x, y }) => `${x},${y}`;

test('Rocket Escape has no problems', () => {
  expect(problems).toEqual([]);
});

test('a grunt follows the hero and slaps', () => {
  const { play } = scene('...@..........g');
  expect(play('w w w').monsters).toMatchObject([{ x: 11 }]);
  expect(play(waits(20)).log.join()).toContain('The grunt slaps you');
});

test("a goon deals double a grunt's damage, and shouts an insult one turn in ten", () => {
  const loss = (picture) => {
    const overrides = [{ path: 'monsters.grunt.accuracy', value: 1 }];
    const { play, state } = scene(picture, { invulnerable: false, overrides });
    play('wait');
    return state.hero.wounds;
  };
  expect([loss('@g'), loss('@G')]).toEqual([2, 4]);
  const { log } = scene('@G').play(waits(2000));
  const insults = log.filter((line) => /soup|rented|sneaking|secret agent/.test(line));
  expect(insults.length / 2000).toBeCloseTo(0.1, 1.4);
});

test('a ninja keeps still until the hero is within five squares, then backs off or throws', () => {
  expect(scene('@.....n..').play(waits(30))).toMatchObject({ monsters: [{ x: 6 }], log: [] });
  const replies = Array.from({ length: 40 }, (_, seed) => {
    const { monsters, log } = scene('@.....n..', { seed }).play('e');
    return `${monsters[0].x} ${log.join().includes('stun powder') ? 'throws' : 'steps'}`;
  });
  expect(new Set(replies)).toEqual(new Set(['7 steps', '6 throws']));
});

test('ninjas do no damage, and stun the hero out of turns but never for good', () => {
  const { play, state } = scene('n.n .@. n.n', { invulnerable: false });
  const turns = Array.from({ length: 200 }, () => {
    const before = state.hero.y;
    play(before === 1 ? 'n' : 's');
    return state.hero.y === before ? 'lost' : 'free';
  }).join(' ');
  expect(turns).toContain('lost lost');
  expect(turns).not.toContain('lost lost lost');
  expect(state.hero.wounds).toBe(0);
});

test('Doctor Maybe never moves, and drops the engine when beaten', () => {
  const { play } = scene('@..D.');
  expect(play(waits(10)).monsters).toMatchObject([{ x: 3 }]);
  while (play('e').monsters.length > 0);
  const { hero, log } = play('e pickup');
  expect(hero.items).toEqual(['rocket-engine']);
  expect(log.join()).toContain('rocket engine');
});

test('changing the grunt changes the goon and the Doctor', () => {
  const { monsters } = resolveContent(bundle, {
    overrides: [
      { path: 'monsters.grunt.hp', value: 20 },
      { path: 'monsters.grunt.damage', value: 6 },
    ],
  });
  expect(monsters.goon).toMatchObject({ hp: 20, damage: 12 });
  expect(monsters['doctor-maybe']).toMatchObject({ hp: 10, damage: 3 });
});

test('Q roams at random, and harms nobody', () => {
  const { play, state } = scene('@... .... ..Q. ....', { invulnerable: false });
  const cells = Array.from({ length: 60 }, () => play('wait') && cellOf(state.floor.creatures[0]));
  expect(new Set(cells).size).toBeGreaterThan(8);
  expect(state.hero.wounds).toBe(0);
});

test('Q gives the rocket body for the plans, and for nothing less', () => {
  expect(scene('@Q').play('e trade:1')).toMatchObject({ turn: 0, hero: { items: [] } });
  const { play } = scene('@Q', carrying(['rocket-plans']));
  expect(play('trade:1').hero.items).toEqual(['rocket-body']);
  expect(play('e').log.join()).toContain('down on the pad');
});

test('a door is a wall to all but a hero with its own key, who walks through and keeps it', () => {
  expect(scene('@A.', carrying(['silo-key'])).play('e')).toMatchObject({ turn: 0, hero: { x: 0 } });
  expect(scene('@.A.g').play(waits(5)).monsters[0].x).toBeGreaterThan(2);
  expect(scene('@A.', carrying(['archive-key'])).play('e e')).toMatchObject({
    turn: 2,
    hero: { x: 2, items: ['archive-key'] },
  });
});

test('each key fits one door, and a key that fits none or two is warned of', () => {
  expect(placed('door').flatMap(({ key }) => key ?? [])).toEqual(KEYS);
  const files = readFolder(ROCKET_ESCAPE);
  const text = files.get(MAP).text.replace('"key" value="silo-key"', '"key" value="archive-key"');
  const warnings = checkProject(new Map([...files, ...filesOf({ [MAP]: text })])).problems;
  for (const key of ['silo-key', 'archive-key']) {
    expect(warnings).toContainEqual(
      expect.objectContaining({ severity: 'warning', message: expect.stringContaining(key) }),
    );
  }
});

test.each([
  ['the plans', 'archive-key', placed('item').find(({ ref }) => ref === 'rocket-plans')],
  ['the Doctor', 'laboratory-key', placed('monster').find(({ ref }) => ref === 'doctor-maybe')],
  ['the pad', 'silo-key', placed('goal')[0]],
])('the way to %s is locked by the %s, which is not locked away', (_, key, prize) => {
  const canReach = (goal, keys) => {
    const { play, world } = playing(bundle, carrying(keys));
    play('e ne');
    return stepToward(world(), goal) !== undefined;
  };
  const others = KEYS.filter((other) => other !== key);
  const lying = placed('item').find(({ ref }) => ref === key);
  expect([canReach(prize, others), canReach(prize, [key])]).toEqual([false, true]);
  expect(canReach(lying, [])).toBe(true);
});

test('the game is won once both the body and the engine are put down on the pad', () => {
  const { play } = scene('@P', carrying(['rocket-body', 'rocket-engine']));
  expect(play('drop:rocket-engine e drop:rocket-body').outcome).toBe('playing');
  expect(play('w pickup e').outcome).toBe('playing');
  expect(play('drop:rocket-engine').outcome).toBe('won');
});

test.each(['easy', 'normal', 'hard'])('a careful player wins on %s, through run', (difficulty) => {
  const actions = playCarefully({ difficulty }).actions.join(' ');
  const flags = ['--difficulty', difficulty, '--actions', actions, '--json'];
  const { outcome, hero } = delvewright('run', ROCKET_ESCAPE, ...flags).json();
  expect(outcome).toBe('won');
  expect(distance(hero, placed('goal')[0])).toBe(0);
});
