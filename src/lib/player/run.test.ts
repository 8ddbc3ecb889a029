import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { bundleOf } from '../../../tests/support/boards';
import { Archive } from './archive.svelte';
import { Motion } from './board/motion';
import { textOfLine } from './log.svelte';
import { PlayableGame } from './playable-game';
import { Run } from './run.svelte';
import { Walker } from './walker';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function started(picture, content = {}, choices = {}) {
  const store = { save: vi.fn(), finish: vi.fn() };
  const playable = new PlayableGame(bundleOf(picture, content));
  const archive = new Archive(store);
  return { store, playable, archive, run: Run.start(playable, archive, playable.fit(choices)) };
}

const east = { type: 'step', direction: 'e' };

test('a burst of turns is saved once, shortly after', () => {
  const { run, store } = started('@...');
  run.act(east);
  run.act(east);
  vi.advanceTimersByTime(500);
  expect(store.save.mock.calls).toMatchObject([[{ turn: 2 }]]);
});

test('a save that was waiting does not bring a finished game back', () => {
  const { run, store } = started('@.>');
  run.act(east);
  run.act(east);
  vi.runAllTimers();
  run.flush();
  expect(store.finish.mock.calls).toMatchObject([[{ won: true }]]);
  expect(store.save).not.toHaveBeenCalled();
});

test('a line that is told again is counted, also in a save', async () => {
  const { run, store, playable, archive } = started('@.');
  for (let count = 0; count < 3; count++) run.act({ type: 'pickup' });
  await run.save();
  const loaded = Run.load(playable, archive, store.save.mock.calls[0][0]);
  for (const { log } of [run, loaded])
    expect(log.lines.slice(1).map(textOfLine)).toEqual(['There is nothing here to pick up. ×3']);
});

test('a score names what killed the hero', () => {
  const { run, store } = started('@r', { monsters: { rat: { name: 'sewer rat', damage: 999 } } });
  run.act({ type: 'wait' });
  expect(store.finish.mock.calls).toMatchObject([[{ won: false, cause: 'sewer rat' }]]);
});

test('a score tells of a stat that ran out as a lack', () => {
  const starve = { on: 'turn', if: [{ stat: { name: 'food', max: 5 } }], do: [{ damage: 999 }] };
  const { run, store } = started('@.', { stats: { food: { start: 5 } }, rules: [starve] });
  run.act({ type: 'wait' });
  expect(store.finish.mock.calls).toMatchObject([[{ cause: 'lack of food' }]]);
});

test('a run that stops being saved says so, once', () => {
  const { run } = started('@.');
  run.becomeTest();
  run.becomeTest();
  expect(run.log.lines.at(-1)).toMatchObject({
    text: expect.stringMatching(/no longer saved/),
    count: 1,
  });
});

test('a talk takes no turn, but is saved, and can end the game', () => {
  const dialogue = [{ say: 'Well?', choices: [{ text: 'Done.', do: ['win'] }] }];
  const legend = { q: { class: 'npc', ref: 'sage' } };
  const { run, store } = started('@q', { legend, npcs: { sage: { dialogue } } });
  run.act(east);
  vi.runAllTimers();
  expect(store.save.mock.calls).toMatchObject([
    [{ turn: 0, state: expect.stringContaining('dialogue') }],
  ]);
  run.act({ type: 'choose', choice: 1 });
  expect(store.finish.mock.calls).toMatchObject([[{ won: true, turn: 0 }]]);
});

test('a test run starts on its cell, and is neither saved nor scored', async () => {
  const { run, store } = started('@...>', {}, { from: { level: 'hall', at: { x: 2, y: 0 } } });
  run.act(east);
  await run.save();
  run.act(east);
  expect(run.view.outcome).toBe('won');
  expect([store.save.mock.calls, store.finish.mock.calls]).toEqual([[], []]);
});

test.each([
  ['newer', { format: 2 }],
  ['damaged', { state: '{"format":1}' }],
])('a %s save is refused', async (reason, change) => {
  const { run, store, playable, archive } = started('@.');
  await run.save();
  const [saved] = store.save.mock.calls[0];
  expect(() => Run.load(playable, archive, { ...saved, ...change })).toThrow(reason);
});

test('a save says what has changed since, and only then', async () => {
  const content = { monsters: { rat: {}, bat: {} }, items: { key: {} }, hero: { items: ['key'] } };
  const { run, store, archive } = started('@..r', content);
  await run.save();
  const noteOn = (change, saved = store.save.mock.calls[0][0]) =>
    Run.load(
      new PlayableGame(bundleOf('@..r', { ...content, ...change })),
      archive,
      saved,
    ).notice.join(' ');
  expect(noteOn({})).toBe('');
  expect(noteOn({ monsters: { rat: { hp: 9 }, bat: {} } })).toBe('Changed since this save: rat.');
  expect(noteOn({ items: {}, hero: {} })).toMatch(/gone: key.*since this save: the hero/);
  expect(noteOn({ monsters: { rat: {} } })).toContain('nothing that you have met');
  expect(noteOn({}, { ...store.save.mock.calls[0][0], content: undefined })).toBe('');
});

test('a test command keeps the save as it was, and the run from the scores', () => {
  const { run, store } = started('@.>');
  run.act(east);
  run.act({ type: 'test', name: 'reveal', id: '', number: 1 });
  run.act(east);
  vi.runAllTimers();
  expect(run.view.outcome).toBe('won');
  expect([store.save.mock.calls, store.finish.mock.calls]).toMatchObject([[[{ turn: 1 }]], []]);
});

function walked(picture, rat, x) {
  const { run } = started(picture, { monsters: { rat } });
  new Walker(run).walkTo({ x, y: 0 });
  vi.runAllTimers();
  return { x: run.world.state.hero.x, last: run.log.lines.at(-1).text };
}

test('a walk passes a sleeper, stops when one wakes, and is one step near a threat', () => {
  const picture = '@....... ........ .......r';
  expect(walked(picture, { sight: 1 }, 7).x).toBe(7);
  expect(walked(picture, { sight: 3 }, 7).x).toBe(4);
  expect(walked(picture, {}, 7).x).toBe(1);
});

test('a walk never strikes what is in its way', () => {
  expect(walked('@r....', { behavior: [] }, 5)).toEqual({ x: 0, last: 'The rat is in the way.' });
});

function rested(picture, rules) {
  const wound = { on: 'start', do: [{ damage: 5 }] };
  const { run } = started(picture, {
    hero: { hp: 20 },
    monsters: { rat: {} },
    rules: [wound, ...rules],
  });
  new Walker(run).rest();
  vi.runAllTimers();
  const { turn, hero } = run.world.state;
  return [turn, hero.wounds, run.log.lines.at(-1).text];
}

test('a rest ends when the hero is healed or disturbed, or when it does no good', () => {
  const heal = { on: 'turn', do: [{ heal: 1 }] };
  const hurt = { on: 'turn', if: [{ test: 'turn >= 2' }], do: [{ damage: 1 }] };
  expect(rested('@.', [heal])).toEqual([5, 0, 'You are fully rested.']);
  expect(rested('@.', [heal, hurt])).toEqual([2, 4, 'You take 1 damage.']);
  expect(rested('@...r', [heal])).toEqual([1, 4, expect.stringMatching(/rat wakes|regain/)]);
  expect(rested('@.', [])).toEqual([0, 5, 'Resting does not heal you now.']);
  expect(rested('@.', [{ ...heal, if: [{ flag: 'fed' }] }])).toEqual([
    100,
    5,
    'Resting does not heal you now.',
  ]);
});

test.each([
  [false, true],
  [true, false],
])('with reduced motion %s, a step slides: %s', (isReduced, slides) => {
  const { run } = started('@.');
  const motion = new Motion(() => isReduced);
  motion.follow(run.world, [], 0);
  run.act(east);
  motion.follow(run.world, run.view.events, 1000);
  expect(motion.poseOf(0, 1020).x < 1).toBe(slides);
});

test('a run keeps its difficulty, hero and settings when they are renamed', () => {
  const content = (id) => ({
    difficulties: { normal: {}, [id]: { 'hero.armor': 3 } },
    heroes: { [id]: {} },
    monsters: { [id]: {} },
    settings: [{ path: `monsters.${id}.hp`, label: 'Toughness', min: 1, max: 9 }],
  });
  const picks = (id) => ({
    difficulty: id,
    hero: id,
    overrides: [{ path: `monsters.${id}.hp`, value: 7 }],
  });
  const { run, playable } = started('@..', content('old'), picks('old'));
  for (const id of ['new', 'newer', 'old']) {
    playable.update(bundleOf('@..', content(id)));
    run.reload(playable);
    expect([run.choices, run.game.options]).toMatchObject([picks(id), picks(id)]);
    expect(run.game.content.hero.armor).toBe(3);
  }
});
