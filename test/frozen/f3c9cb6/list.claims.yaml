# The keys and forms that lists gained: sets, counts, cell and families.
- {piece: domino+L3, board: 3x3, prove: [nimber, packing, clumsy]}
- piece: domino
  board: n x 2
  for: n=1..4
  of: tilings
  count: [1, 2, 3, 5]
- {piece: L3, board: 3x3, of: [maximal, all], size: 2, prove: count}
- {piece: domino, board: "#../...", cell: ., packing: 2..3}
- {piece: domino, board: n x n, for: n=3..4, clumsy: ">= n^2/4", file: "square-{n}"}
- family: strip.family
- family: {where: u >= 2, piece: u x u, board: (3u - 2) x u, outcome: N, first: centerish}
  file: centre
- where: n >= 1
  piece: domino
  board: n x 2
  packing: n
  file: two-rows
