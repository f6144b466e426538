# verdict: rejected
# class: wrong-rule
# The rule proves families.
cramcert: 1
claim:
  piece: 2x1
  board: 2x1
  orientation: free
  topology: plane
  outcome: P
proof:
  rule: cases
  example: {}
  cases: []
  obligations: {}
