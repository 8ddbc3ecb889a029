// What can be wrong between a sprite and its sheet.
import type { Content } from '../../engine';
import { dataAt } from '../../model/data';
import type { SpriteDefinition } from '../../model/definitions/sprites';
import { frameCount } from '../../model/sheet';
import { PictureError } from '../../pictures';
import type { Catalog } from '../catalog';
import type { Files } from '../files';
import { pictureSize } from '../pictures';
import type { Finding, Problem } from '../problem';
import { atlasPage, readingOfAtlas } from '../sheet-files';

function sheetFindings(sprite: SpriteDefinition, files: Files): Finding[] {
  const { frame, animations, picture, atlas } = sprite;
  const atlasFile = files.get(atlas ?? '');
  const reading = atlasFile && readingOfAtlas(atlasFile);
  if (reading instanceof PictureError)
    return [{ path: ['atlas'], message: `${atlas} cannot be used. ${reading.message}` }];
  const page = atlasPage(atlasFile, picture);
  if (page && picture === undefined) {
    const message = `An atlas needs the "picture" that it describes${page.image ? `, ${page.image}` : ''}.`;
    return [{ path: ['atlas'], message }];
  }
  const sheet = pictureSize(files.get(picture ?? ''));
  if (!sheet || (atlas && !page)) return [];
  const size = `${picture}, which is ${sheet.width}×${sheet.height}`;
  const astray = page?.cuts.find(
    ({ x, y, width, height }) => x + width > sheet.width || y + height > sheet.height,
  );
  if (astray) {
    const message = `The frame "${astray.name}" lies outside ${size}. Export the two again.`;
    return [{ path: ['atlas'], severity: 'warning', message }];
  }
  const count = page?.cuts.length ?? frameCount(sprite, sheet);
  if (count === 0) {
    const message = `A frame of ${frame.width}×${frame.height} does not fit in ${size}.`;
    return [{ path: ['frame'], atKey: true, severity: 'warning', message }];
  }
  return Object.entries(animations).flatMap(([name, { frames }]) => {
    const index = frames.findIndex((one) => one >= count);
    const message = `There is no frame ${frames[index]}: ${atlas ?? picture} has frames 0 to ${count - 1}.`;
    return index < 0
      ? []
      : { path: ['animations', name, 'frames', index], severity: 'warning', message };
  });
}

export const spriteProblems = (catalog: Catalog, content: Content, files: Files): Problem[] =>
  [...catalog.ofKind('sprites').values()].flatMap((definition) => {
    // A fault that it only inherits is its picture's, for not fitting.
    const placed = (finding: Finding): Problem =>
      definition.place(
        dataAt(definition.value, finding.path) === undefined
          ? { ...finding, path: ['picture'] }
          : finding,
      );
    const sprite = content.sprites[definition.id]!;
    return catalog.isSound(definition) ? sheetFindings(sprite, files).map(placed) : [];
  });
