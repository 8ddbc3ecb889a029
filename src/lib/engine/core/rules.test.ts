import { describe, expect, test } from 'vitest';
import { bundleOf, played, playing } from '../../../../tests/support/boards';
import { itemsOf } from '../systems/inventory';
import { step } from './step';

const onUse = (...effects) => ({ rules: [{ on: 'use', do: effects }] });

describe('an item', () => {
  test('is picked up only by an action, which takes a turn', () => {
    const content = { legend: { '!': { class: 'item', ref: 'gem' } }, items: { gem: {} } };
    const { play } = playing(bundleOf('@!', content));
    expect(play('e')).toMatchObject({ hero: { items: [] }, log: ['Here: gem.'] });
    expect(play('pickup')).toMatchObject({ turn: 2, hero: { items: ['gem'] } });
  });

  test('that heals is used up, and heals no further than full', () => {
    const content = { items: { tea: onUse({ heal: 9 }) }, hero: { items: ['tea', 'tea'] } };
    const { hero, log } = played('@r', content, 'wait wait e use:tea');
    expect(hero).toMatchObject({ hp: 20, items: ['tea'] });
    expect(log.at(-1)).toBe('You regain 2 HP.');
  });

  test('that teleports never passes a locked door or lands on the stairs', () => {
    const bundle = bundleOf('>@.D....', {
      legend: { D: { class: 'door', key: 'scroll' } },
      items: { scroll: onUse('teleport') },
      hero: { items: ['scroll'] },
    });
    for (let seed = 0; seed < 20; seed++) {
      expect(playing(bundle, { seed }).play('use:scroll').hero.x).toBe(2);
    }
  });

  test('that reveals shows what no one could see', () => {
    const content = { items: { map: onUse('reveal') }, hero: { items: ['map'] } };
    const { play, state } = playing(bundleOf('@#.', content));
    expect([...state.floor.seen]).toEqual([1, 1, 0]);
    play('use:map');
    expect([...state.floor.seen]).toEqual([1, 1, 1]);
  });
});

describe('equipment', () => {
  const items = {
    knife: { slot: 'hand', bonus: { damage: 2 } },
    axe: { slot: 'hand', bonus: { damage: 5 } },
    charm: { slot: 'neck', bonus: { hp: 30 } },
  };

  test('counts only while worn, one item to a slot', () => {
    const monsters = { rat: { hp: 100, behavior: [] } };
    const { play } = playing(
      bundleOf('@r', { items, monsters, hero: { items: ['knife', 'axe'] } }),
    );
    expect(play('e').monsters[0].hp).toBe(99);
    expect(play('use:knife e').monsters[0].hp).toBe(96);
    expect(play('use:axe e')).toMatchObject({
      hero: { equipped: ['axe'] },
      monsters: [{ hp: 90 }],
    });
    expect(play('drop:axe e').monsters[0].hp).toBe(89);
  });

  test('never kills by being taken off', () => {
    const content = { items, monsters: { rat: { damage: 40 } }, hero: { wears: ['charm'] } };
    expect(played('@r', content, 'wait e use:charm').hero).toMatchObject({ hp: 1, maxHp: 20 });
  });
});

describe('a trade', () => {
  const content = (repeat = false) => ({
    legend: { q: { class: 'npc', ref: 'q' }, p: { class: 'npc', ref: 'p' } },
    npcs: {
      q: { trades: [{ takes: ['coin', 'coin'], gives: ['hat'], repeat }] },
      p: { trades: [{ gives: ['coin'] }] },
    },
    items: { coin: {}, hat: {} },
    hero: { items: Array(5).fill('coin') },
  });

  test('needs a neighbor, who blocks the way, and is made once', () => {
    const { turn, hero } = played('@.q', content(), 'trade:1 e e trade:1 trade:1');
    expect(turn).toBe(2);
    expect(hero).toMatchObject({ x: 1, items: ['coin', 'coin', 'coin', 'hat'] });
  });

  test('that repeats goes on while the hero can pay in full', () => {
    const { hero, log } = played('@q', content(true), 'trade:1 trade:1 trade:1');
    expect(hero.items).toEqual(['coin', 'hat', 'hat']);
    expect(log.at(-1)).toBe('You lack what that trade asks for.');
  });

  test('can name one of two neighbors', () => {
    const { game, state } = playing(bundleOf('q@p', content()));
    step(game, state, { type: 'trade', trade: 1, trader: state.floor.creatures[1].id });
    expect(itemsOf(state.hero)).toHaveLength(6);
  });
});

describe('rules', () => {
  const thorns = { on: 'hurt', do: [{ damage: { to: 'other' } }] };

  test('that set one another off are stopped and named, and play goes on', () => {
    const prickly = { hp: 1_000_000, rules: [thorns] };
    const { log, outcome } = played('@r', { hero: prickly, monsters: { rat: prickly } }, 'e');
    expect(log.filter((line) => line.includes('were stopped'))).toEqual([
      'These rules kept setting one another off, and were stopped: hero, monsters.rat.',
    ]);
    expect(outcome).toBe('playing');
  });

  test('on death can set off a chain', () => {
    const rat = {
      behavior: [],
      rules: [{ on: 'death', do: [{ damage: { amount: 3, to: 'foes' } }] }],
    };
    const content = { monsters: { rat }, items: { bomb: onUse({ damage: { to: 'foes' } }) } };
    const report = played('r.@.r', { ...content, hero: { items: ['bomb'] } }, 'use:bomb');
    expect(report).toMatchObject({ hero: { hp: 14 }, monsters: [] });
  });

  test('cannot wound a character', () => {
    const content = {
      legend: { q: { class: 'npc', ref: 'q' } },
      npcs: { q: {} },
      hero: { rules: [{ on: 'turn', do: [{ damage: { amount: 5, to: 'radius' } }] }] },
    };
    expect(played('@q', content, 'wait wait')).toMatchObject({ log: [], npcs: [{ ref: 'q' }] });
  });
});
