# verdict: rejected
# class: window
# The strip can be filled with less than 3 for each column.
cramcert: 1
claim:
  piece: [x., xx]
  of: clumsy
  density: {at-least: 3/11}
proof:
  rule: density
  bound:
    rule: traces
    divisor: 11
    windows:
      - cells: 1x2
        long: across
        gain: 3
        weights:
          0,0: 2
          0,0-1,0: 4
          0,0-1,0 0,1: 5
          0,0-1,0 1,1: 5
          0,0 0,1-1,1: 5
          1,0 0,1-1,1: 5
          0,1: 2
          0,1-1,1: 4
