import { classesOf } from '../../model/format';
import { exportGame, iconsFor, zipOfPage } from '../../export/export-game';
import { fromBase64 } from '../../model/base64';
import { own } from '../../model/data';
import { tiledProject } from '../../project/tiled-project';
import { toZip } from '../../storage/zip';
import { icons } from '../icons.svelte';
import { download, fileStem } from '../ui/download';
import { notify } from '../ui/notices.svelte';
import type { ProjectState } from './project-state.svelte';

export function downloadZip(project: ProjectState): void {
  project.settle();
  download(`${fileStem(project.title)}.zip`, toZip(project.files));
}

export function downloadTiledProject(project: ProjectState): void {
  const { catalog } = project.settle();
  const text = tiledProject((target) => catalog.idsOf(target), classesOf(catalog.format));
  download(`${fileStem(project.title)}.tiled-project`, text);
  notify("Put it beside game.yaml and open it in Tiled, to pick this game's things from lists.");
}

const NOTICE_MS = 50;

export type GameForm = 'html' | 'zip';

/** The project must have no errors. */
export async function downloadGame(project: ProjectState, form: GameForm): Promise<void> {
  const { bundle } = project.settle();
  const { files, title } = project;
  notify(`Exporting ${title}…`);
  // Packing a large game holds the page up, so the notice is drawn first.
  await new Promise((resolve) => setTimeout(resolve, NOTICE_MS));
  const [{ default: player }, paths] = await Promise.all([import('virtual:player'), icons.load()]);
  const used = iconsFor(bundle, {}, (name) => own(paths, name));
  const page = exportGame(fromBase64(player), files, { bundle, icons: used, preset: {} });
  // A plain `.zip` is the name of the project's own zip.
  const name = fileStem(title) + (form === 'html' ? '.html' : '-web.zip');
  download(name, form === 'html' ? page : zipOfPage(page));
  notify(`Exported ${name}. ${form === 'html' ? 'Open it to play.' : 'Upload it as it is.'}`);
}
