/**
 * Gives a list of whole numbers to work in, which is the same memory each time and is not cleared.
 * A thousand floors that each made their own would keep the garbage collector busy.
 */
export function scratchList<List extends Int32Array | Uint8Array>(
  Type: new (length: number) => List,
): (length: number) => List {
  let list = new Type(0);
  return (length) => (list.length === length ? list : (list = new Type(length)));
}
