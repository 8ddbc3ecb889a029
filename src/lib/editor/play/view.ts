import FlaskConical from '@lucide/svelte/icons/flask-conical';
import Play from '@lucide/svelte/icons/play';
import { fixedUrl, type View } from '../panes/view';
import PlayPane from './PlayPane.svelte';
import TestsView from './TestsView.svelte';

const TESTS = { type: 'tests' } as const;

export const testsView: View<typeof TESTS> = {
  ...fixedUrl(TESTS),
  title: () => 'Tests',
  icon: () => FlaskConical,
  component: TestsView,
  manual: () => 'play-testing',
  isAboutPlay: true,

  commands: ({ panes }) => [
    {
      label: 'Open the tests and replays',
      menu: 'Project',
      words: 'recording regression',
      run: () => panes.open(TESTS),
    },
  ],
};

export const PLAY = { type: 'play' } as const;

export const playView: View<typeof PLAY> = {
  ...fixedUrl(PLAY),
  title: () => 'Play',
  icon: () => Play,
  component: PlayPane,
  manual: () => 'play-testing',
  isAboutPlay: true,
  isSidePane: true,
  staysMounted: true,
  // prettier-ignore
  commands: ({ play }) => [
    { label: 'Quick play', keys: ['F2', 'Ctrl+Enter'], words: 'run start restart test game', run: () => play.again() },
    { label: 'Play, from the menu', words: 'run start game', run: () => play.openMenu() },
    { label: 'Play with the loadout', words: 'run test equipment', run: () => play.tryLoadout() },
    { label: 'Close the game', keys: ['F4'], words: 'stop quit', run: () => play.stop() },
  ],
};
