// Finds the shallowest node and the greatest depth in any range of ranks, in O(log n).

const FAN_BITS = 4;
const FAN_OUT = 1 << FAN_BITS;

/** For each block of ranks: its shallowest rank, and its greatest depth. */
interface Level {
  shallowest: Int32Array;
  deepest: Int32Array;
}

/** Plain data, so that the worker can build it. `levels[k]` has blocks of 16^(k+1) ranks. */
export interface DepthIndex {
  depth: Int32Array;
  levels: Level[];
}

export interface Extremes {
  /** A rank. */
  shallowest: number;
  /** A depth. */
  deepest: number;
}

export function indexDepths(depth: Int32Array): DepthIndex {
  const index: DepthIndex = { depth, levels: [] };
  for (let blocks = Math.floor(depth.length / FAN_OUT); blocks > 0; blocks = Math.floor(blocks / FAN_OUT)) {
    const level = { shallowest: new Int32Array(blocks), deepest: new Int32Array(blocks) };
    const below = index.levels.at(-1);
    for (let block = 0; block < blocks; block++) {
      const found = { shallowest: -1, deepest: 0 };
      scan(depth, below, block * FAN_OUT, (block + 1) * FAN_OUT, found);
      level.shallowest[block] = found.shallowest;
      level.deepest[block] = found.deepest;
    }
    index.levels.push(level);
  }
  return index;
}

/** Over the ranks from `start` to `end`, both included. */
export function extremes({ depth, levels }: DepthIndex, start: number, end: number): Extremes {
  const found = { shallowest: -1, deepest: 0 };
  let [from, to] = [start, end + 1];
  for (let height = 0; ; height++) {
    const level = height > 0 ? levels[height - 1] : undefined;
    const [wholeFrom, wholeTo] = [Math.ceil(from / FAN_OUT), Math.floor(to / FAN_OUT)];
    if (wholeFrom >= wholeTo) {
      scan(depth, level, from, to, found);
      return found;
    }
    scan(depth, level, from, wholeFrom * FAN_OUT, found);
    scan(depth, level, wholeTo * FAN_OUT, to, found);
    [from, to] = [wholeFrom, wholeTo];
  }
}

/** The nearest rank in one direction that is shallower than `from`; failing that, one step past the end. */
export function nextShallower({ depth, levels }: DepthIndex, from: number, direction: 1 | -1): number {
  const isDeeper = (rank: number): boolean => depth[rank] > depth[from];
  let rank = from + direction;
  while (rank >= 0 && rank < depth.length && isDeeper(rank)) {
    // Skips the widest block that begins here and is deeper throughout.
    const edge = direction > 0 ? rank : rank + 1;
    let bits = 0;
    for (let height = 0; height < levels.length && (edge & ((FAN_OUT << bits) - 1)) === 0; height++) {
      const { shallowest } = levels[height];
      const block = rank >> (bits + FAN_BITS);
      if (block >= shallowest.length || !isDeeper(shallowest[block])) break;
      bits += FAN_BITS;
    }
    rank += direction << bits;
  }
  return rank;
}

/** Folds blocks of `level` into `found`; with no level, the blocks are single ranks. */
function scan(depth: Int32Array, level: Level | undefined, from: number, to: number, found: Extremes): void {
  let { shallowest, deepest } = found;
  let least = shallowest < 0 ? 2 ** 30 : depth[shallowest];
  for (let block = from; block < to; block++) {
    const rank = level ? level.shallowest[block] : block;
    if (depth[rank] < least) {
      shallowest = rank;
      least = depth[rank];
    }
    deepest = Math.max(deepest, level ? level.deepest[block] : depth[block]);
  }
  found.shallowest = shallowest;
  found.deepest = deepest;
}
