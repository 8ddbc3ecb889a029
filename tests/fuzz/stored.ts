// Damaged saves and replays. Each must be refused in words, or play on.
import { startGame } from '../../src/lib/engine/core/step';
import { encodeState, StateError } from '../../src/lib/engine/state/encoding';
import { fingerprintOf, hashState } from '../../src/lib/play/fingerprint';
import { PlayableGame } from '../../src/lib/player/playable-game';
import { openSave } from '../../src/lib/player/saves';
import { caveatsOn, playBack } from '../../src/lib/replay/playback';
import { printReplay, readReplay, ReplayError, replayOf } from '../../src/lib/replay/replay';
import { Tape } from '../../src/lib/replay/tape';
import { mutatedData, mutatedJson, mutatedText } from './mutate';
import { playAtRandom } from './play';
import { oneIn } from './random-value';
import { randomSample, unlessRefused } from './samples';

function someWayIn(random) {
  const { name, bundle, content } = randomSample(random);
  const playable = new PlayableGame(bundle);
  const choices = playable.fit({
    seed: random.between(1, 99),
    from: { level: random.pick(content.levels).id },
  });
  const game = playable.game(choices);
  const state = startGame(game, choices.seed, choices.from);
  playAtRandom(random, game, state, random.between(0, 40));
  return { name, playable, choices, game, state };
}

export function fuzzSaves(random, show) {
  const { name, playable, choices, game, state } = someWayIn(random);
  const sound = {
    format: 1,
    choices,
    state: encodeState(state),
    checksum: hashState(state),
    content: fingerprintOf(game, state),
  };
  const saved = !oneIn(random, 3)
    ? mutatedData(random, sound)
    : { ...sound, state: mutatedJson(random, sound.state) };
  show({ [`${name}.json`]: saved, 'sound.json': sound });
  const opened = unlessRefused(StateError, () => openSave(playable, saved));
  if (opened) playAtRandom(random, opened.game, opened.state, 20);
}

export function fuzzReplays(random, show) {
  const { name, choices, game, state } = someWayIn(random);
  const tape = new Tape(
    game,
    oneIn(random, 3) ? state : startGame(game, choices.seed, choices.from),
    true,
  );
  const words = [
    ...playAtRandom(random, game, startGame(game, 1), 10),
    '!level::3',
    `!go:${choices.from.level}:2`,
  ];
  const sound = { ...replayOf(tape, choices), actions: words.join(' ') };
  if (tape.state !== state) delete sound.saved;
  const text = random.pick([
    () => mutatedJson(random, printReplay(sound)),
    () => printReplay({ ...sound, actions: mutatedText(random, sound.actions) }),
    () => printReplay({ ...sound, opening: mutatedData(random, sound.opening) }),
    () => printReplay({ ...sound, saved: mutatedJson(random, tape.start.state) }),
  ])();
  show({ [`${name}.replay.json`]: text });
  const played = unlessRefused(ReplayError, () => {
    const replay = readReplay(text);
    caveatsOn(replay, game.bundle);
    return playBack(game, replay);
  });
  played?.seek(random.between(0, played.entries.length));
  if (played) playAtRandom(random, played.game, played.state, 20);
}
