# verdict: rejected
# class: coefficient
# Each piece weighs 11.
cramcert: 1
claim:
  piece: [x., xx]
  of: clumsy
  density: {at-least: 1/5}
proof:
  rule: density
  bound:
    rule: traces
    divisor: 10
    windows:
      - cells: 1x2
        long: across
        gain: 2
        weights:
          0,0: 2
          0,0-1,0: 4
          0,0-1,0 0,1: 5
          0,0-1,0 1,1: 5
          0,0 0,1-1,1: 5
          1,0 0,1-1,1: 5
          0,1: 2
          0,1-1,1: 4
