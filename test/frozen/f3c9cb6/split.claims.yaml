# Subclaims of the goal. Prove them with `cramcert prove -f`, in any order and on
# any machine. Then prove the goal with --using and the folder of their certificates.
piece: 3x1
orientation: free
topology: plane
goal: {prove: clumsy, board: 8x8, method: auto}
claims:
  - {clumsy: ">=12", board: [...xxxxx, xxxxxxxx, xxxxxxxx, xxxxxxxx, xxxxxxxx, xxxxxxxx, xxxxxxxx, xxxxxxxx]}
  - {clumsy: ">=12", board: [x...xxxx, xxxxxxxx, xxxxxxxx, xxxxxxxx, xxxxxxxx, xxxxxxxx, xxxxxxxx, xxxxxxxx]}
  - {clumsy: ">=12", board: [xx...xxx, xxxxxxxx, xxxxxxxx, xxxxxxxx, xxxxxxxx, xxxxxxxx, xxxxxxxx, xxxxxxxx]}
  - {clumsy: ">=12", board: [xx.xxxxx, xx.xxxxx, xx.xxxxx, xxxxxxxx, xxxxxxxx, xxxxxxxx, xxxxxxxx, xxxxxxxx]}
  - {clumsy: ">=12", board: [x.xxxxxx, x.xxxxxx, x.xxxxxx, xxxxxxxx, xxxxxxxx, xxxxxxxx, xxxxxxxx, xxxxxxxx]}
