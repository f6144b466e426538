# The four heptominoes that do not tile the plane.
- {piece: xxx/x.x/xx., of: packing, density: 1/8}
- {piece: .x../xxxx/.x../.x.., of: packing, density: 4/29}
- {piece: xxx./..xx/..x./..x., of: packing, density: 2/15..0.1353}
- {piece: xxxxx/x...x, of: packing, density: 3/22..4/29}
