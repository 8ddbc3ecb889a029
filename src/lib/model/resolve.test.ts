import { describe, expect, test } from 'vitest';
import { checked, GAME } from '../../../tests/support/projects';
import { resolveContent } from '../engine';

function resolved(monsters, game = '', choices = {}) {
  const { bundle, problems } = checked({ 'monsters/a.yaml': monsters, 'game.yaml': GAME + game });
  expect(problems).toEqual([]);
  return resolveContent(JSON.parse(JSON.stringify(bundle)), choices);
}

describe('inheritance', () => {
  test('a bare id is a whole monster, and the hero has defaults too', () => {
    const { monsters, hero } = resolved('giant-rat:');
    expect(monsters['giant-rat']).toMatchObject({
      name: 'giant rat',
      hp: 1,
      damage: 1,
      accuracy: 1,
      behavior: ['attack', 'chase'],
    });
    expect(hero).toMatchObject({ hp: 20, damage: 1, accuracy: 1, level: 1, xp: 0 });
  });

  test('values pass down, lists replace, and the name stays behind', () => {
    const { king } = resolved(
      'king: { extends: rat, behavior: [attack] }\nrat: { name: Ratty, hp: 4 }',
    ).monsters;
    expect(king).toMatchObject({ name: 'king', hp: 4, behavior: ['attack'] });
  });

  test('maps merge', () => {
    const generators =
      'crypt: { growth: { width: 4, height: 2 } }\nheir: { extends: crypt, growth: { width: { plus: 1 } } }';
    const { content } = checked({ 'generators/crypt.yaml': generators });
    expect(content.generators.heir.growth).toMatchObject({ width: 5, height: 2 });
  });

  test.each([
    ['hp', '45', '{ times: 0.7 }', 32],
    ['hp', '5', '{ times: 50% }', 3],
    ['hp', '3', '{ times: 0.5, plus: 0.5 }', 3],
    ['hp', '4', '{ plus: -10 }', 1],
    ['accuracy', '85%', '{ times: 1.1 }', 0.935],
    ['accuracy', '0.7', '{ plus: 10% }', 0.8],
    ['accuracy', '85%', '{ times: 2 }', 1],
    ['damage', '45', '{ times: 0.7 }', 32],
    ['damage', '1d6', '{ plus: 2 }', '1d6+2'],
    ['damage', '1d6+2', '{ times: 2 }', '(1d6+2)*2'],
  ])('%s of %s under %s is %s', (field, base, modifier, result) => {
    const { heir } = resolved(
      `base: { ${field}: ${base} }\nheir: { extends: base, ${field}: ${modifier} }`,
    ).monsters;
    expect(heir[field]).toBe(result);
  });

  test('a very long line of heirs resolves', () => {
    const line = Array.from(
      { length: 3000 },
      (_, i) => `m${i}: { extends: m${i + 1}, hp: { plus: 1 } }`,
    );
    expect(resolved(`${line.join('\n')}\nm3000:`).monsters.m0.hp).toBe(3001);
  });
});

describe('paths', () => {
  const RATS = 'rat: { hp: 4 }\nking: { extends: rat, hp: { times: 3 } }\nbat:';
  const hpOn = (lines, overrides = []) => {
    const { monsters } = resolved(RATS, `difficulties:\n  only: { ${lines} }`, { overrides });
    return [monsters.rat.hp, monsters.king.hp, monsters.bat.hp];
  };

  test('one that names a definition applies before inheritance', () => {
    expect(hpOn('monsters.rat.hp: { plus: 1 }')).toEqual([5, 15, 1]);
  });

  test('one with * applies after inheritance, once to each, defaults included', () => {
    expect(hpOn('monsters.*.hp: { plus: 1 }')).toEqual([5, 13, 2]);
    expect(hpOn('monsters: { "*": { hp: { plus: 1 } } }')).toEqual([5, 13, 2]);
  });

  test('named paths come before *, and in each group the difficulty comes first', () => {
    const overrides = [
      { path: 'monsters.*.hp', value: { plus: 1 } },
      { path: 'monsters.rat.hp', value: { times: 2 } },
    ];
    expect(hpOn('monsters.*.hp: { times: 10 }, monsters.rat.hp: { plus: 1 }', overrides)).toEqual([
      101, 301, 11,
    ]);
  });

  test('a path can change what a definition extends', () => {
    expect(hpOn('monsters.bat.extends: king')).toEqual([4, 12, 12]);
  });

  test('a list entry is named by its index or its id', () => {
    const overrides = [
      { path: 'levels.depths.floors', value: 3 },
      { path: 'levels.0.floors', value: { plus: 1 } },
    ];
    expect(resolved('', '', { overrides }).levels[0].floors).toBe(4);
  });

  test('the default difficulty is normal, or else the first', () => {
    expect(
      resolved('', 'difficulties: { a: { hero.hp: 1 }, normal: { hero.hp: 2 } }').hero.hp,
    ).toBe(2);
    expect(resolved('', 'difficulties: { b: { hero.hp: 1 }, a: { hero.hp: 2 } }').hero.hp).toBe(1);
  });
});

test("a character's name with a capital is a proper name, unless it says otherwise", () => {
  const npcs = 'a: { name: Mira }\nb: { name: guard }\nc: { name: Guard, proper: false }';
  const { content } = checked({ 'npcs/all.yaml': npcs });
  expect(Object.values(content.npcs).map(({ proper }) => proper)).toEqual([true, false, false]);
});
