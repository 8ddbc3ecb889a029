import type { Data } from '../../model/data';
import { DataReader } from './data-reader';
import { parseDocuments } from './documents';
import { syntaxFault } from './syntax';

/** Reads one YAML value that was typed on its own, as after `--set PATH=`. */
export function readValue(text: string): { value: Data } | { message: string } {
  const [document] = parseDocuments(text);
  const reader = new DataReader(text);
  const value = reader.read(document?.contents ?? null);
  const fault = syntaxFault(document?.errors ?? [], text) ?? reader.faults[0];
  return fault ? { message: fault.message } : { value };
}
