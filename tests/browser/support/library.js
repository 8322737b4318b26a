// Large files of made-up moves.

/**
 * A RenLib library that begins on h8 and has a label on every move.
 * @param {number[]} widths How many moves follow each, at each depth.
 */
export function renLib(widths) {
  const [HAS_SIBLING, LEAF, LABELLED] = [0x80, 0x40, 0x01];
  const head = Buffer.from("\xffRenLib\xff\x03\x04".padEnd(20, "\xff"), "latin1");
  const count = widths.reduceRight((below, width) => width * (below + 1), 0);
  const bytes = Buffer.alloc(6 * count + 4);
  bytes.set([0, 0, 0x78, 0]);
  let end = 4;
  const grow = (depth = 0) => {
    for (let index = 0; index < widths[depth]; index++) {
      const isLast = depth === widths.length - 1;
      const flags = (index + 1 < widths[depth] ? HAS_SIBLING : 0) | (isLast ? LEAF : 0);
      // Each depth has a row of its own, on which no stone can be part of a three.
      const row = [0, 14, 4, 1, 11, 13, 2, 5, 12, 9][depth];
      bytes.set([16 * row + index + 1, flags | LABELLED, 0, 1, 97 + index, 0], end);
      end += 6;
      if (!isLast) grow(depth + 1);
    }
  };
  grow();
  return Buffer.concat([head, bytes]);
}
