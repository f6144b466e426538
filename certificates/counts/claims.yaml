# Counts that others have published, as the OEIS (https://oeis.org, CC BY-SA 4.0) gives them.
claims:
  - of: tilings
    claims:
      - {piece: domino, board: 8x8, count: 12988816} # A004003
      - {piece: domino, board: 6x3, topology: torus, count: 224} # A231087, Perepechko
      - {piece: any-tetromino, board: 8x8, count: 19077209438} # A230031, Heinz
      - {piece: any-pentomino, board: 10x6, count: 7845888732} # A233427, Heinz
      - {piece: domino+L3, board: 12x12, count: 6460929292946758939597712150496} # A219994, Heinz
      - {piece: 1x1+2x2, board: 15x15, count: 540156683236043677756331721} # A063443, Martin
      - {piece: 1x1+2x2+3x3+4x4+5x5+6x6+7x7+8x8+9x9, board: 9x9, count: 5353011036} # A045846, Friedman
  - {of: maximal, piece: domino, board: 7x7, count: 1158560776} # A288026, Howroyd
  - {of: all, piece: domino, board: 12x12, count: 5270137993816086266962874395450234534887} # A028420, Henry, Ekhad and Finch
  - {of: largest, piece: square2, board: 15x15, count: 1027533353168} # A018807, Wilson
  - {of: tilings, piece: any-pentomino, supply: 1, board: 5x5, count: 856} # A246902, Heinz
  - {of: tilings, piece: any-pentomino, supply: L5=exactly 2, board: 5x4, count: 100} # A247704, Heinz
  - up-to: symmetry
    claims:
      - {of: tilings, piece: domino, board: 3x26, count: 5374772} # A232622, Mathar
      - {of: tilings, piece: domino, board: 2x14, count: 322} # A060312, Ward
      - {of: tilings, piece: 1x1+2x2+3x3+4x4+5x5, board: 5x13, count: 8635656} # A359021, Mason
      - {of: largest, piece: square2, board: 3x29, count: 61504} # A322284, Nikonov
      - {of: all, size: 2, piece: square4, board: 8x8, count: 9} # A236757, Gribble
  - {of: largest, up-to: rectangle, piece: square2, board: 5x27, count: 52108212} # A321614, Nikonov
  - {file: I5-squares, family: {where: n >= 5, piece: I5, board: n x n, packing: "floor(n^2/5)"}} # A118015, Kamenetsky
  - {file: two-dominoes, family: {piece: domino, board: n x n, of: all, size: 2, count: "?"}} # A242856, Stephan
  - {file: four-kings, family: {piece: square2, board: (n+1) x (n+1), of: all, size: 4, count: "?"}} # A061997, Astudillo
  - {file: three-kings-torus, family: {piece: square2, board: n x n, topology: torus, of: all, size: 3, count: "?"}} # A179404, Kotesovec
  - {file: two-L-trominoes, family: {piece: L3, board: n x n, of: all, size: 2, count: "?"}} # A348134, Belohoubek
