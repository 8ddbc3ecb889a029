// The open map as a level of the game.
import type { Point } from '../../tiled';
import { addLevel } from '../definition/add-to';
import { notify } from '../ui/notices.svelte';
import type { Editor } from './editor';

export const levelOfMap = ({ project, open }: Editor): string | undefined =>
  project.checked.content.levels.find(({ map }) => map === open.path)?.id;

/** A map from elsewhere seldom has a start, and then the next click places one. */
export function addToLevels({ project, open, session }: Editor): void {
  project.settle();
  addLevel(project, { map: open.path });
  if (open.objects.some((object) => object.class === 'start')) return;
  session.placing = { class: 'start' };
  session.chooseTool('place');
  notify('This map has no start yet. Click the cell where the hero arrives.');
}

/** Starts a test run on this map: on a cell, or else at its start. */
export function playFrom({ project, play, open, gestures }: Editor, cell?: Point): void {
  project.settle();
  if (cell && open.isSolid(cell.x, cell.y))
    return notify('The hero cannot stand there. Point at an open cell.');
  gestures.leave();
  play.tryMap(open.path, cell && { x: cell.x - open.area.x, y: cell.y - open.area.y });
}
