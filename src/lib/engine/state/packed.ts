// Compression for the bulk of a long game's state, so that saving it stays small and quick.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { fromBase64, toBase64 } from '../../model/base64';
import { isMap } from '../../model/data';
import { memoizeOne } from '../../model/memoize';
import { count, Misfit, record, text, type Codec } from './codec';

/** Nothing is packed tighter than this, so that a small save cannot unpack to a huge one. */
const MOST_RATIO = 64;

const parcel = record({ $deflated: text, size: count });

function unpacked(json: unknown): unknown {
  const { $deflated, size } = parcel.read(json);
  if (size > MOST_RATIO * $deflated.length) throw new Misfit();
  try {
    return JSON.parse(strFromU8(inflateSync(fromBase64($deflated), { out: new Uint8Array(size) })));
  } catch {
    throw new Misfit();
  }
}

/** Each value that `isLarge` picks is packed once, so it must never be changed in place. */
export function packed<T extends object>(
  codec: Codec<T>,
  isLarge: (value: T) => boolean,
): Codec<T> {
  const pack = memoizeOne((value: T) => {
    const json = codec.write(value) as object;
    const bytes = strToU8(JSON.stringify(json));
    const $deflated = toBase64(deflateSync(bytes));
    return bytes.length > MOST_RATIO * $deflated.length ? json : { $deflated, size: bytes.length };
  });
  return {
    ...codec,
    read: (json) => codec.read(isMap(json) && '$deflated' in json ? unpacked(json) : json),
    write: (value) => (isLarge(value) ? pack(value) : codec.write(value)),
  };
}
