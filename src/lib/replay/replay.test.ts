import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bundleOf } from '../../../tests/support/boards';
import { Game } from '../engine';
import { startGame } from '../engine/core/step';
import { parseAction } from '../play/actions';
import { hashState } from '../play/fingerprint';
import { reportOn } from '../play/report';
import { parseCommand, printCommand, testCommand } from './commands';
import { asTest, differenceIn } from './expectations';
import { caveatsOn, playBack } from './playback';
import { printReplay, readReplay, replayOf } from './replay';
import { Tape } from './tape';

const gameOf = (pictures, content) => new Game(bundleOf(pictures, content));

function recording(game) {
  const tape = new Tape(game, startGame(game, 1));
  return Object.assign(tape, {
    run(words = '') {
      for (const word of words.match(/\S+/g) ?? [])
        tape.play(parseCommand(word) ?? parseAction(word));
      return reportOn(tape.game, tape.state, []);
    },
    file: () => readReplay(printReplay(replayOf(tape, { seed: 1 }))),
  });
}

const idle = (hp = 5) => ({ hp, behavior: [] });

describe('editing while playing', () => {
  test('a monster keeps its wounds, whatever its hit points passed through on the way', () => {
    const withHp = (hp) => gameOf('@r', { monsters: { rat: idle(hp) } });
    const tape = recording(withHp(5));
    tape.run('e e');
    for (const hp of [1, 15]) tape.reload(withHp(hp));
    expect(tape.run()).toMatchObject({ turn: 2, monsters: [{ hp: 13 }] });
  });

  test('what is drawn on the map appears, what is erased goes, and the dead stay dead', () => {
    const content = {
      monsters: { rat: idle(1) },
      items: { key: {} },
      legend: { k: { class: 'item', ref: 'key' } },
    };
    const tape = recording(gameOf('@r.r..', content));
    tape.run('e e');
    tape.reload(gameOf('@rk..r', content));
    expect(tape.run('e pickup')).toMatchObject({
      hero: { x: 2, items: ['key'] },
      monsters: [{ x: 5 }],
    });
  });

  test('a renamed monster or item stays in the game, even where no map has it', () => {
    const named = (rat, key) =>
      gameOf('@...', { monsters: { [rat]: idle() }, items: { [key]: {} } });
    const tape = recording(named('rat', 'key'));
    tape.run('!spawn:rat !give:key');
    expect(tape.reload(named('mouse', 'pick'))).toEqual([]);
    expect(tape.run()).toMatchObject({ hero: { items: ['pick'] }, monsters: [{ ref: 'mouse' }] });
  });

  test('a battle ends if a fighter is deleted, and a game can turn to a side view', () => {
    const tape = recording(gameOf('@r. ###', { combat: 'battle', monsters: { rat: idle() } }));
    tape.run('e');
    expect(tape.state.modes).toMatchObject([{}, { type: 'battle' }]);
    tape.reload(gameOf('@.. ###', { movement: 'side', monsters: {} }));
    expect(tape.run('right:40').hero.x).toBeGreaterThan(0);
  });

  test('content without the level is refused, and the game goes on as it was', () => {
    const tape = recording(gameOf('@..'));
    expect(() => tape.reload(gameOf({ a: '@', b: '@' }))).toThrow('levelGone');
    expect(tape.run('e').hero.x).toBe(1);
  });
});

test('test commands change the game and take no turn', () => {
  const content = {
    monsters: { rat: { damage: 50 } },
    items: { mail: { slot: 'body', bonus: { hp: 5 } } },
  };
  const tape = recording(gameOf({ a: '@..', b: '..@' }, content));
  expect(
    tape.run('!give:mail:2 !wear:mail !flag:met%20Q:3 !go:b !level::4 !give:gone'),
  ).toMatchObject({
    turn: 0,
    level: 'b',
    hero: { x: 2, hp: 25, level: 4, items: ['mail', 'mail'] },
    story: { 'met Q': 3 },
  });
  expect(tape.run('!invulnerable !spawn:rat wait').outcome).toBe('playing');
  expect(tape.run('!invulnerable::0 wait').outcome).toBe('dead');
});

test('a command reads back as it was written', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.nat(9), (id, number) => {
      const command = testCommand('flag', id, number);
      expect(parseCommand(printCommand(command))).toEqual(command);
    }),
  );
});

describe.each([
  ['a grid', {}, 'e w n s wait'],
  ['battles', { combat: 'battle' }, 'e w attack defend flee'],
  ['a side view', { movement: 'side' }, 'right:7 right:50 left:9 jump:4 idle:1 swing'],
])('with %s', (_, settings, words) => {
  const withDamage = (damage) =>
    gameOf('........ .@...r.. ########', {
      ...settings,
      hero: { hp: 900 },
      monsters: { rat: { hp: 9, damage } },
    });
  const word = fc.constantFrom(...words.split(' '), '!spawn:rat', 'edit', 'rewind');
  const runs = fc.array(word, { maxLength: 150, size: 'max' });

  test('every position can be gone back to, and a replay ends as the run did', () => {
    fc.assert(
      fc.property(runs, (run) => {
        const tape = recording(withDamage('1d2'));
        const hashes = [hashState(tape.state)];
        for (const [index, one] of run.entries()) {
          if (one === 'edit') tape.reload(withDamage(`1d${2 + (index % 3)}`));
          else if (one === 'rewind') tape.seek(tape.position - 2);
          else {
            hashes.length = Math.min(hashes.length, tape.position + 1);
            tape.run(one);
            hashes[tape.position] = hashState(tape.state);
          }
        }
        const file = tape.file();
        const content = tape.game;
        if (!run.includes('edit') || file.reloaded) {
          expect(hashState(playBack(content, file).state)).toBe(hashState(tape.state));
        }
        for (const [position, hash] of [...hashes.entries()].reverse()) {
          tape.seek(position);
          if (hash && !tape.isEdited) expect(hashState(tape.state)).toBe(hash);
        }
      }),
      { numRuns: 10 },
    );
  });
});

test('held keys are one entry to a turn, and can be watched a step at a time', () => {
  const tape = recording(gameOf(`@${'.'.repeat(30)} ${'#'.repeat(31)}`, { movement: 'side' }));
  tape.run('right:1 '.repeat(150));
  expect(tape.file().actions).toBe('right:60 right:60 right:30');
  const end = hashState(tape.state);
  tape.seek(0);
  for (let steps = 0; steps < 150; steps++) tape.advance();
  expect([tape.isRewound, hashState(tape.state)]).toEqual([false, end]);
});

describe('a replay', () => {
  const withRat = (rat, picture = '@..r') => gameOf(picture, { monsters: { rat } });

  test('says when it was made on other content or another engine', () => {
    const replay = recording(withRat({})).file();
    expect(caveatsOn(replay, withRat({}).bundle)).toEqual([]);
    expect(caveatsOn({ ...replay, engine: 0 }, withRat({ hp: 2 }).bundle).join()).toMatch(
      /version 0.*other content/,
    );
  });

  test('as a test, names the turn on which it first goes differently', () => {
    const tape = recording(withRat({ hp: 2 }));
    tape.run('wait wait wait e e');
    const kept = asTest(tape.game, tape.file());
    expect(differenceIn(withRat({ hp: 2, name: 'Other' }), kept)).toBeUndefined();
    expect(differenceIn(withRat({ hp: 2, damage: 3 }), kept)).toEqual({
      turn: 3,
      position: 3,
      message:
        "Goes differently at turn 3, in the hero's health. It ends with hp 14 (expected 18).",
    });
  });

  test.each([
    [{ format: 2 }, 'A newer Delvewright'],
    [{ actions: 'e dance' }, 'Action 2, "dance"'],
    [{ opening: { seed: 'x' } }, '"opening" is damaged'],
    [{ opening: { seed: 1, from: { level: 'gone' } } }, 'needs the level "gone"'],
    [{ saved: '{"format":1}' }, 'saved game within this replay is damaged'],
  ])('with %j is refused', (change, message) => {
    const game = withRat({});
    const text = printReplay({ ...recording(game).file(), ...change });
    expect(() => playBack(game, readReplay(text))).toThrow(message);
  });
});
