// From a picture, an Aseprite file or an atlas to the fields of a sprite.
import { isSameFile, type Files, type ProjectFile } from '../../content/files';
import { pictureRefusal, pictureSize } from '../../content/pictures';
import { asepriteIn, readingOfAtlas } from '../../content/sheet-files';
import type { SpriteDefinition } from '../../model/definitions/sprites';
import { ASSETS } from '../../model/fields';
import { isPageOf, type Page } from '../../model/sheet';
import { PictureError } from '../../pictures';
import { baseName } from '../../project/documents';
import { unusedPath } from '../../project/names';
import { resolvePath } from '../../tiled';
import { likelyFrame } from './cutting';

/** It has a `frame` only where no file gives one. */
export type SheetFields = { picture: string; atlas?: string; frame?: SpriteDefinition['frame'] };

function fieldsOf(picture: string, file: ProjectFile | undefined): SheetFields {
  const size = asepriteIn(file) ? undefined : pictureSize(file);
  return { picture, ...(size && { frame: likelyFrame(size) }) };
}

/** The picture that an atlas describes: the one at the path that it gives, or else one of that name. */
function pictureOf(atlas: string, pages: readonly Page[], files: Files): string | undefined {
  const pictures = [...files.keys()].filter((path) => ASSETS.pictures.test(path));
  return (
    pages
      .map(({ image = '' }) => resolvePath(atlas, image))
      .find((path) => pictures.includes(path)) ??
    pictures.find((path) => pages.some((page) => isPageOf(page, path)))
  );
}

/** The fields of a sprite that is made of one of a project's files, if one can be. */
export function sheetAt(files: Files, path: string): SheetFields | undefined {
  const file = files.get(path);
  if (ASSETS.pictures.test(path)) {
    const packed = sheetAt(files, path.replace(/\.\w+$/, '.json'));
    return packed?.picture === path ? packed : fieldsOf(path, file);
  }
  const pages = file && ASSETS.atlases.test(path) && readingOfAtlas(file);
  const picture = Array.isArray(pages) && pictureOf(path, pages, files);
  return picture ? { picture, atlas: path } : undefined;
}

/**
 * What bringing in a picture, an atlas or both adds to a project. A file takes the place of one of
 * `replaces` that has its name.
 * @throws Error with a message for the user.
 */
export function planSheet(
  files: Files,
  picked: Files,
  replaces: readonly (string | undefined)[] = [],
): { edits: [string, ProjectFile][]; fields: SheetFields } {
  const edits: [string, ProjectFile][] = [];

  function bringIn(name: string): string {
    const file = picked.get(name)!;
    const fault = pictureRefusal(name, file);
    if (fault) throw new Error(`${name}: ${fault}`);
    const wanted = `sprites/${baseName(name)}`;
    const path =
      replaces.find((old) => old && baseName(old) === baseName(name)) ??
      (isSameFile(files.get(wanted), file) ? wanted : unusedPath(wanted, [...files.keys()]));
    edits.push([path, file]);
    return path;
  }

  const [pictures = [], atlases = []] = [ASSETS.pictures, ASSETS.atlases].map((ending) =>
    [...picked.keys()].filter((name) => ending.test(name)),
  );
  const [[picture], [atlas]] = [pictures, atlases];
  if (pictures.length > 1 || atlases.length > 1)
    throw new Error('Choose one picture, with its JSON file if it has one.');
  if (!atlas) {
    if (picture) return { edits, fields: fieldsOf(bringIn(picture), picked.get(picture)) };
    throw new Error(
      `${[...picked.keys()][0] ?? 'That'} is not a PNG, GIF, JPEG, WebP or Aseprite picture.`,
    );
  }
  const pages = readingOfAtlas(picked.get(atlas)!);
  if (pages instanceof PictureError) throw new Error(`${atlas}: ${pages.message}`);
  const path = bringIn(atlas);
  const sheet = picture ? bringIn(picture) : pictureOf(path, pages, files);
  if (sheet) return { edits, fields: { picture: sheet, atlas: path } };
  throw new Error(`${atlas} describes ${pages[0]!.image ?? 'a picture'}. Choose the two together.`);
}
