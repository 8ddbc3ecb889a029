// The projects in this browser, and the samples that ship with the editor.
import samples from 'virtual:samples';
import type { Files } from '../content/files';
import { BLANK_SAMPLE } from '../project/samples';
import { LibraryError, ProjectLibrary } from '../storage/project-library';
import { fromZip } from '../storage/zip';

export const library = new ProjectLibrary();

const SAMPLE_PREFIX = 'sample-';

export const sampleId = (name: string): string => SAMPLE_PREFIX + name;

export const isSample = (id: string): boolean => id.startsWith(SAMPLE_PREFIX);

/** The ids of the sample games. */
export const SAMPLES = Object.keys(samples)
  .filter((name) => name !== BLANK_SAMPLE)
  .map(sampleId);

/** The files of a project or a sample. */
export async function filesOf(id: string): Promise<Files> {
  if (!isSample(id)) return (await library.store(id).load()).files;
  const load = samples[id.slice(SAMPLE_PREFIX.length)];
  if (!load) throw new LibraryError('There is no such sample.');
  const bytes = atob((await load()).default);
  return fromZip(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}
