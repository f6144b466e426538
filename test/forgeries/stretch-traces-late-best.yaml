# verdict: rejected
# class: window
# The gain is right, but two heavy traces fit side by side once the window is stretched by 5.
cramcert: 1
claim: {for: [n], where: [n >= 8], piece: 1x1, board: n x 1, packing: {at-most: n + 2}}
proof:
  rule: stretch
  example: {n: 8}
  classes: {n: {from: 8, period: 1}}
  boards:
    - board: 8x1
      columns: {from: 1, period: 1}
      bound:
        rule: traces
        divisor: 1
        windows:
          - cells: 8x1
            long: across
            at: 0,0
            number: 9
            gain: 1
            weights: {"0,0": 1, "1,0": 1, "2,0": 1, "3,0": 1, "4,0": 1, "5,0": 1, "6,0": 1, "7,0": 1, "0,0-6,0": 8, "2,0-7,0": 7}
