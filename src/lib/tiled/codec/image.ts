// TMX gives an image an element of its own; JSON spreads it over its owner's keys.
import type { Image } from '../model';
import { XmlInput, type Input } from './input';
import { XmlOutput, type Output } from './output';
import { IMAGE } from './tables';

const EMBEDDED = /^data:image\/([\w+.-]+);base64,([\w+/=]*)$/;

function embeddedSource(input: Input): string | undefined {
  const data = input instanceof XmlInput ? input.one('data') : undefined;
  if (!data) return undefined;
  data.string('encoding');
  const bytes = data.element.text.replace(/\s/g, '');
  return `data:image/${input.string('format') ?? 'png'};base64,${bytes}`;
}

export function readImage(owner: Input): { image?: Image } {
  const input = owner.format === 'xml' ? owner.one('image') : owner;
  if (!input) return {};
  const { transparentColor: color, ...image } = input.read(IMAGE);
  const source = image.source || embeddedSource(input) || '';
  if (!source && !color && !image.width) return {};
  const transparent = color && { transparentColor: color.replace(/^#?/, '#') };
  return { image: { ...image, source, ...transparent } };
}

export function writeImage(owner: Output, image: Image | undefined): void {
  if (!image) return;
  if (!(owner instanceof XmlOutput)) return void owner.write(IMAGE, image);
  const output = owner.one('image', image.origin?.element && image.origin);
  const [, format, bytes] =
    (!output.earlier?.understood.source && EMBEDDED.exec(image.source)) || [];
  output.set('format', format);
  output.write(IMAGE, {
    ...image,
    source: format ? undefined : image.source,
    transparentColor: image.transparentColor?.replace('#', ''),
  });
  if (bytes === undefined) return;
  const data = output.one('data');
  data.set('encoding', 'base64');
  data.content = bytes;
}
