import { expect, test } from 'vitest';
import { playingDrawn } from '../../../../../tests/support/drawn';

const start = (effects, game = {}) =>
  playingDrawn('@....n ######', {
    legend: { n: { class: 'npc', ref: 'n' } },
    files: {
      'scenes/a.yaml': `play: { do: ${effects} }`,
      'npcs/a.yaml': 'n:',
      'monsters/a.yaml': 'm:',
    },
    game: { rules: [{ on: 'start', do: [{ scene: 'play' }] }], ...game },
  });

const SIDE = { movement: 'side', combat: 'battle' };

test.each([{}, SIDE])('a scene waits on each beat, in %o', (game) => {
  const { play, state } = start(
    '[wait, say: { text: Hi, speaker: n }, walk: { who: n, by: -2 }, fade, flag: over]',
    game,
  );
  const beats = Array.from({ length: 4 }, () => [state.modes.at(-1).beat.type, play('next')][0]);
  expect(beats).toEqual(['paused', 'said', 'walked', 'faded']);
  expect(play()).toMatchObject({ turn: 0, story: { over: 1 }, npcs: [{ x: 3 }] });
  expect(state.modes).toHaveLength(1);
});

test('any other action skips a scene, whose effects still happen', () => {
  expect(start('[wait, say: Hi, flag: over]').play('e')).toMatchObject({
    story: { over: 1 },
    hero: { x: 1 },
    mode: 'grid',
  });
});

test('a scene goes on after its battle is won, and not after it is fled', () => {
  const after = (actions) =>
    start('[battle: [m], flag: over]', { combat: 'battle', battle: { flee: 1 } }).play(actions);
  expect([after('').mode, after('attack').story, after('flee').story]).toEqual([
    'battle',
    { over: 1 },
    {},
  ]);
});

test('a scene that starts itself is cut short', () => {
  expect(start('[wait, scene: play]').play('wait').log).toContainEqual(
    expect.stringContaining('scenes.play'),
  );
});

test('night comes and goes by the clock or by a rule, and brings what waits for it', () => {
  const { play } = playingDrawn('@.. ..m', {
    legend: { m: { class: 'monster', ref: 'm', when: 'night' } },
    files: {
      'monsters/a.yaml': 'm: { behavior: [] }',
      'items/a.yaml': 'bell: { rules: [{ on: use, do: [time: night] }] }',
    },
    game: { daylight: { day: 3, night: 2 }, hero: { items: ['bell'] } },
  });
  const counts = 'wait wait wait wait wait use:bell wait wait'
    .split(' ')
    .map((action) => play(action).monsters.length);
  expect(counts).toEqual([0, 0, 1, 1, 0, 1, 1, 0]);
});
