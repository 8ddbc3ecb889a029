import { checkProject } from '../../content/checker';
import type { Files } from '../../content/files';
import type { Content } from '../../engine';
import type { Art } from '../../model/bundle';
import type { LevelMap } from '../../model/level-map';
import { firstFloorOf } from '../definition/first-floor';

/** What it takes to describe and picture a game. */
export interface Summary {
  content: Content;
  art: Art;
  map: LevelMap | undefined;
}

export function summarize(files: Files): Summary {
  const checked = checkProject(files);
  const { content, bundle } = checked;
  return {
    content,
    art: { assets: bundle.assets, atlases: bundle.atlases },
    map: firstFloorOf(checked, content.levels?.[0]),
  };
}
