# verdict: undecided
# class: limit
# There are 33 cases.
cramcert: 1
claim:
  for: []
  piece: 2 x 1
  board: 2 x 1
  orientation: free
  topology: plane
  outcome: P
proof:
  rule: cases
  example: {}
  cases:
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
    - {row: 1, proof: {rule: family, example: {}, obligations: {}}}
  obligations: {}
