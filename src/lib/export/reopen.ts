// From a file that someone was handed, back to a project. Nothing in the file is run.
import { bytesOf, type Files } from '../content/files';
import { fromBase64 } from '../model/base64';
import { fromZip, projectFromZip, ZipError } from '../storage/zip';
import { PAYLOAD_ID } from '../player/payload';
import { INDEX_FILE } from './export-game';
import { blockIn, PROJECT_ID } from './page';

function projectInPage(bytes: Uint8Array): Files {
  const page = new TextDecoder().decode(bytes);
  const project = blockIn(page, PROJECT_ID);
  if (project === undefined) {
    throw new Error(
      page.includes(` id="${PAYLOAD_ID}">`)
        ? 'This export is not editable. If the game is yours, export it again with “Editable” ticked.'
        : 'This page is not a game that Delvewright exported.',
    );
  }
  try {
    return projectFromZip(fromBase64(project));
  } catch (error) {
    throw error instanceof ZipError ? error : new Error('The project in this page is damaged.');
  }
}

/**
 * The project in a project's zip, in an exported page, or in the zip of such a page.
 * @throws Error with a message for the user.
 */
export function projectIn(
  name: string,
  bytes: Uint8Array,
  onleftout?: (paths: string[]) => void,
): Files {
  if (/\.html?$/i.test(name)) return projectInPage(bytes);
  try {
    return projectFromZip(bytes, onleftout);
  } catch (error) {
    const page = fromZip(bytes).get(INDEX_FILE);
    if (!page) throw error;
    return projectInPage(bytesOf(page));
  }
}
