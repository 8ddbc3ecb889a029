import type { NamedClass } from '../../core/object';
import { area } from './area';
import { block } from './block';
import { checkpoint } from './checkpoint';
import { chest } from './chest';
import { door } from './door';
import { edge } from './edge';
import { exit } from './exit';
import { goal } from './goal';
import { item } from './item';
import { lever } from './lever';
import { monster } from './monster';
import { npc } from './npc';
import { path } from './path';
import { plate } from './plate';
import { secretDoor } from './secret-door';
import { sign } from './sign';
import { stairs } from './stairs';
import { start } from './start';
import { stash } from './stash';
import { trap } from './trap';
import { upstairs } from './upstairs';

/** The classes that mean something in a game. In Tiled, a list of ids is comma-separated, and anything more is YAML. */
export const OBJECTS: NamedClass[] = [
  start,
  monster,
  npc,
  item,
  door,
  stairs,
  exit,
  goal,
  checkpoint,
  sign,
  chest,
  stash,
  lever,
  plate,
  trap,
  block,
  area,
  path,
  edge,
  upstairs,
  secretDoor,
];
