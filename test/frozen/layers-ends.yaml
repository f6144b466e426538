cramcert: 1
claim:
  piece:
    - x.
    - xx
  board: 2x2
  orientation: free
  topology: plane
  of: smallest
  repeat: down
  head:
    - x.
  tail:
    - .x
    - xx
  start:
    - 1
    - 6
    - 2
    - 12
    - 80
    - 480
    - 2808
    - 32
    - 448
    - 4480
    - 37632
    - 285440
    - 512
    - 11264
    - 155648
    - 1703936
    - 16156672
    - 8192
    - 245760
    - 4358144
    - 59047936
    - 674758656
    - 131072
    - 4980736
    - 108003328
  recurrence: [0, 0, 0, 0, 80, 0, 0, 0, 0, -2560, 0, 0, 0, 0, 40960, 0, 0, 0, 0, -327680, 0, 0, 0, 0, 1048576]
proof:
  rule: layers
  from: 0
  period: 5
  splits: 3297
  recurrence: [1280, -655360, 167772160, -21474836480, 1099511627776]
