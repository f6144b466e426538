# A window that is not long.
cramcert: 1
claim:
  piece: 2x1
  of: packing
  density: 1/2
proof:
  rule: density
  witness:
    frame: 2x1
    pieces: ["0,0-1,0"]
  bound:
    rule: traces
    divisor: 2
    windows:
      - cells: 1x1
        number: 1
        weights: {"0,0": 1}
