# verdict: rejected
# class: malformed
# Only the windows of a density have gaps.
cramcert: 1
claim:
  for: [n]
  where: [n >= 3]
  piece: 2x1
  board: n x 1
  clumsy: {at-least: (n + 1)/3}
proof:
  rule: stretch
  example: {n: 3}
  classes: {n: {from: 3, period: 3}}
  boards:
    - board: 3x1
      columns: {from: 1, period: 1}
      bound:
        rule: traces
        divisor: 3
        windows:
          - cells: 3x1
            long: across
            at: 0,0
            number: 2
            gain: 1
            weights:
              0,0-1,0: 3
              1,0-2,0: 3
            gaps: {"0,0": 0}
