// The sum of a position's nimbers, as it is shown. It plays no part in the replies.

const HUES = 5;

// smallNimber works out the nimber of a region that the certificate has no need of, or gives up if that is hard.
function smallNimber(rules, moves) {
  const mostMoves = 400, mostKinds = 31, mostPositions = 20000;
  if (moves.length > mostMoves) return undefined;
  const covering = new Map(), cellsOf = moves.map((move) => rules.placements[move].cells);
  cellsOf.forEach((cells, i) => cells.forEach((cell) => covering.set(cell, (covering.get(cell) ?? 0n) | (1n << BigInt(i)))));
  // Moves that rule out the same moves are of one kind, and one of each kind will do.
  const kinds = [...new Map(cellsOf.map((cells, i) => [cells.reduce((set, cell) => set | covering.get(cell), 0n), BigInt(i)]))];
  if (kinds.length > mostKinds) return undefined;
  const blocked = kinds.map(([set]) => kinds.reduce((bits, [, move], i) => bits | (Number((set >> move) & 1n) << i), 0));
  const known = new Map([[0, 0]]);
  const nimber = (live) => {
    if (known.has(live) || known.size > mostPositions) return known.get(live);
    const options = new Set(blocked.flatMap((bits, i) => ((live >> i) & 1 ? [nimber(live & ~bits)] : [])));
    let least = 0;
    while (options.has(least)) least++;
    known.set(live, least);
    return least;
  };
  const result = nimber(2 ** kinds.length - 1);
  return known.size > mostPositions ? undefined : result;
}

// sumOf returns the regions of a position, each with its cells, hue and value, and their total with the heap. A value
// that is not known is a letter, the same for twins. The total is undefined if letters are left in it.
function sumOf(proof, at) {
  const { rules } = proof, found = proof.regions(at);
  if (!found) return null;
  const kinds = new Map(), odd = new Set();
  let total = at.heap, letters = 0;
  const regions = found.sort((a, b) => Math.min(...a.moves) - Math.min(...b.moves)).map(({ moves, nimber, key = moves }) => {
    if (!kinds.has(key)) kinds.set(key, { hue: kinds.size % HUES, value: nimber ?? smallNimber(rules, moves) ?? String.fromCharCode(97 + (letters++ % 26)) });
    const { hue, value } = kinds.get(key), cells = new Set();
    if (typeof value === "number") total ^= value;
    else if (!odd.delete(key)) odd.add(key);
    for (const move of moves) for (const cell of rules.placements[move].cells) cells.add(cell);
    return { cells: [...cells], hue, value };
  });
  return { regions, heap: at.heap, total: odd.size > 0 ? undefined : total };
}
