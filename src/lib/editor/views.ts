import { arenaView } from './arena/view';
import { balanceView } from './balance/view';
import { definitionView, gameView } from './definition/view';
import { dialogueView } from './dialogue/view';
import { fileView } from './file/view';
import { labView } from './lab/view';
import { searchView, usagesView } from './names/view';
import { playView, testsView } from './play/view';
import { proofView } from './proof/view';
import { snapshotsView } from './saving/view';
import { tableView } from './table/view';
import { typesView } from './types/view';
import { worldView } from './world/view';

/** Every type of screen. Where two could read one URL, the first does. */
export const VIEWS = [
  gameView,
  typesView,
  worldView,
  proofView,
  balanceView,
  playView,
  testsView,
  arenaView,
  snapshotsView,
  searchView,
  usagesView,
  tableView,
  labView,
  dialogueView,
  fileView,
  definitionView,
];
