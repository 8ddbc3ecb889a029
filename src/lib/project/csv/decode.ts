// From a CSV file's bytes to its text.
import { decodeText } from '../../content/encoding';
import { misreading } from '../../content/misreading';
import { positionsIn } from '../../content/problem';
import type { Remark } from './header';

const refusal = (message: string, line = 1): Remark => ({
  severity: 'error',
  line,
  column: 1,
  message,
});

/** `encoding` is a standard name, and settles a file that does not say which it is in. */
export function decodeCsv(bytes: Uint8Array, encoding?: string): string | Remark {
  const file = decodeText(bytes, encoding);
  if (/^(PK\p{Cc}|ÐÏ)/u.test(file.text))
    return refusal('This is a workbook, not a CSV file. Save it as CSV first.');
  if (encoding === file.encoding || file.bom) return file.text;
  const fault = misreading(file);
  if (encoding && fault?.mended === undefined) return refusal(`This file is not in ${encoding}.`);
  if (!fault) return file.text;
  const advice = fault.mended === undefined ? ' Or name its encoding for the import.' : '';
  return refusal(fault.message + advice, positionsIn(file.text)(fault.offset).line);
}
