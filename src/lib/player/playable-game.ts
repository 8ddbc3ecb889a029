import { createContext } from 'svelte';
import {
  FORMAT,
  Game,
  resolveContent,
  type Content,
  startGame,
  viewOf,
  type WorldView,
} from '../engine';
import { findConflicts } from '../generate/level-conflicts';
import { suppliesOf } from '../generate/plan';
import type { Bundle, Choices, Override } from '../model/bundle';
import { own } from '../model/data';
import { ENDLESS } from '../model/definitions/game';
import { defaultDifficulty, difficultiesOf } from '../model/resolve';
import { phrasebook, type Phrasebook } from '../text/phrasebook';
import { randomSeed, type NewGame } from './new-game';
import { accepts, settingsOf, type Setting } from './settings';

type Picks = Pick<NewGame, 'difficulty' | 'overrides' | 'hero'>;

/** A game as it is offered to players: what they may pick, and the words and icons of its menus. */
export class PlayableGame {
  difficulties!: string[];
  defaultDifficulty!: string;
  content!: Content;
  /** The words of the run that is on screen, if one is. */
  sayInPlay: Phrasebook | undefined;
  private plainWords!: Phrasebook;
  private start: WorldView | undefined;

  /** `preset` gives the difficulty to suggest, and changes that hold under every player's own. */
  constructor(
    public bundle: Bundle,
    readonly icons: Record<string, string> = {},
    private readonly preset: Choices = {},
    private readonly inspected = false,
  ) {
    this.update(bundle);
  }

  /** Offers edited content from now on. */
  update(bundle: Bundle): void {
    const { preset } = this;
    this.bundle = bundle;
    this.difficulties = difficultiesOf(bundle);
    this.defaultDifficulty = preset.difficulty ?? defaultDifficulty(bundle);
    this.content = resolveContent(bundle, preset);
    this.plainWords = phrasebook(this.content);
    this.start = undefined;
  }

  /** Outside of a run, the values in a line are those that a new game starts with. */
  readonly say: Phrasebook = (key, blanks) => {
    const words = (this.sayInPlay ?? this.plainWords)(key, blanks);
    const hasValues = !this.sayInPlay && words.includes('{');
    return hasValues ? this.atStart().say(key, blanks) : words;
  };

  /** A text of a menu, with the values that a new game starts with. */
  worded(text: string, hero?: string): string {
    return text.includes('{') ? this.atStart(hero).worded(text) : text;
  }

  private atStart(hero?: string): WorldView {
    const begin = (): WorldView => {
      const game = new Game(this.bundle, { ...this.preset, ...(hero && { hero }) });
      return viewOf(game, startGame(game, 1));
    };
    return hero ? begin() : (this.start ??= begin());
  }

  iconPath(name: string | undefined): string | undefined {
    return name === undefined ? undefined : own(this.icons, name);
  }

  settings(difficulty: string): Setting[] {
    return settingsOf(resolveContent(this.bundle, this.withPreset({ difficulty, overrides: [] })));
  }

  game(picks: Picks & { name?: string }): Game {
    return new Game(this.bundle, {
      ...this.withPreset(picks),
      inspected: this.inspected,
      heroName: picks.name,
    });
  }

  /** Each setting is checked with the content, but two that are fine alone may clash. */
  canGenerate(picks: Picks): boolean {
    const content = resolveContent(this.bundle, this.withPreset(picks));
    const supplies = suppliesOf(FORMAT, this.bundle, content);
    return content.levels.every(({ generator, floors }) => {
      if (generator === undefined) return true;
      const deepest = floors === ENDLESS ? Infinity : floors;
      return findConflicts(content.generators[generator]!, deepest, supplies).length === 0;
    });
  }

  /** Remembered choices, with a default in place of each that is missing or no longer fits. */
  fit(wanted: Partial<NewGame>): NewGame {
    const { name, seed, from, isPicked, loadout } = wanted;
    const difficulty =
      this.difficulties.find((known) => known === wanted.difficulty) ?? this.defaultDifficulty;
    const settings = wanted.overrides?.length ? this.settings(difficulty) : [];
    const isOffered = ({ path, value }: Override): boolean =>
      settings.some((setting) => setting.path === path && accepts(setting, value));
    // Through JSON, since a store cannot keep a reactive proxy.
    const overrides: Override[] = JSON.parse(
      JSON.stringify(wanted.overrides?.filter(isOffered) ?? []),
    );
    const hasLevel = this.content.levels.some((level) => level.id === from?.level);
    const hero = [wanted.hero, this.preset.hero].find((id) => own(this.content.heroes, id ?? ''));
    return {
      name: name?.trim() || this.content.hero.name || this.say('defaultName'),
      seed: Number.isSafeInteger(seed) ? seed! : randomSeed(),
      difficulty,
      overrides:
        overrides.length > 0 && this.canGenerate({ difficulty, overrides }) ? overrides : [],
      ...(hero !== undefined && { hero }),
      ...(from && isPicked && { isPicked }),
      ...(from && loadout && { loadout }),
      ...(from && { from: hasLevel ? from : { level: this.content.levels[0]!.id } }),
    };
  }

  private withPreset({ difficulty, overrides, hero }: Picks): Choices {
    return { difficulty, hero, overrides: [...(this.preset.overrides ?? []), ...overrides] };
  }
}

export const [getPlayable, setPlayable] = createContext<PlayableGame>();
