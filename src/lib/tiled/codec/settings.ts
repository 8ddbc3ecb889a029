import type { EditorSettings } from '../model';
import type { Input } from './input';
import type { Output } from './output';
import { EXPORT, SIZE } from './tables';

export function readSettings(owner: Input): { editorSettings?: EditorSettings } {
  const input = owner.one('editorsettings');
  if (!input) return {};
  const chunkSize = input.one('chunksize')?.read(SIZE);
  const target = input.one('export')?.read(EXPORT);
  return { editorSettings: { chunkSize, export: target } };
}

export function writeSettings(owner: Output, settings: EditorSettings | undefined): void {
  if (!settings) return;
  const output = owner.one('editorsettings');
  if (settings.chunkSize) output.one('chunksize').write(SIZE, settings.chunkSize);
  if (settings.export) output.one('export').write(EXPORT, settings.export);
}
