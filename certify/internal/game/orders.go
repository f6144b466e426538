package game

// scale is, for each number, a change that is large enough to matter.
var scale = Order{
	4, 150, 70, 8, 15, 80, 4, 50, 50, 100, 100, 10, 50, 40, 30, 60,
	4, 1, 1, 3, 2, 500, 40, 600,
	150, 2, 3, 15, 20, 15, 50, 30, 25, 70, 40, 30, 50, 40, 150, 80, 20, 20, 40, 25, 30, 80, 6, 30, 25, 20, 6, 10,
	20, 5, 5, 12, 12, 25, 14, 12, 20, 8, 10, 14, 10, 20, 20, 6, 25, 300, 1000,
	70, 70, 70, 70, 70, 70, 70, 70, 70, 70, 70, 70, 70, 70, 70, 70,
}

// The orders in use. The numbers stand in the order of the list in weights.go.
var (
	dominoOrder = Order{
		14, -868, -294, 48, -10, 34, 6, -40, -76, -507, 65, -98, -73, 44, 63, -124,
		26, 8, 12, 24, 52, 5303, -19, -491,
		1580, 9, 4, -12, 54, -12, -403, -37, 62, -3, 94, -79, 49, 65, 332, 107, 44, 81, 3, -40, 0, 0, 45, 0, 0, 0, 0, 0,
		91, -6, 28, -9, -23, 25, 30, 111, 115, -27, -52, -2, 42, -85, -64, 24, 53, -1000, 30000,
		78, -97, -122, -230, -54, -55, -300, -120, 86, -132, 35, -131, 8, -144, -113, -233,
	}
	blockOrder = Order{
		26, -686, -125, 152, 20, 260, 9, 99, -459, -422, 385, -20, -247, -10, -23, -156,
		45, 6, 9, 19, 198, 7010, -26, 3084,
		993, 10, -2, -98, 79, -77, -19, -18, -51, 318, -173, -9, -149, 94, 835, -15, 31, 57, 175, -52, 0, 0, -14, -21, 97, 9, -13, 38,
		0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
		116, -261, -307, 107, 98, 47, -107, -90, -43, 6, -9, -235, 47, 191, 130, 284,
	}
	generalOrder = Order{
		19, -335, -145, 168, 16, 173, 10, 138, -389, -253, 447, -18, -183, -74, -47, -60,
		48, 4, 10, 38, 145, 6030, -26, 2555,
		1320, 3, 6, -83, 145, -41, -138, 20, -23, 196, -104, 29, -219, 63, 387, 224, 39, 90, 125, -102, 0, 0, -8, -27, 102, 103, 10, 44,
		0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
		228, -174, -315, 73, 59, -27, 142, -61, -160, -18, -43, -265, 38, 45, 254, 338,
	}

	misereDominoOrder = Order{
		0, 0, 0, 59, 0, 0, 0, 0, 0, 0, 0, -52, 0, 0, 0, 0,
		0, 0, 0, 0, 52, 4097, -54, 2729,
		1138, 7, -7, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 100, 100, 0, 0, 0, 0, 0, 0,
		7, -22, 7, -11, -18, 0, 0, 0, 0, -22, 0, -33, 0, -34, -44, 0, 0, 0, 0,
	}
	// This one serves gravity too.
	plainOrder = Order{perDistance: 128, perReply: -40, perSpareMove: 100, withForms: 100}
)

// A Kind is the games that share an order.
type Kind int

// The kinds.
const (
	Dominoes Kind = iota // free, on the plane
	Blocks               // a piece with one orientation, such as a square
	Others
)

// Scale returns, for each number of an order of this kind, a change that is large enough to matter, or 0 if none does.
func (k Kind) Scale(misere bool) Order {
	s := scale
	if !misere {
		clear(s[perSpareMove:perConflict])
	}
	if k == Dominoes || misere {
		clear(s[perConflict:perExcess])
	}
	if k != Dominoes {
		clear(s[perExcess:byParity])
		s[exactSize], s[lookAheadSize], s[hopePerSize] = 2*sizePerPlacement, 3*sizePerPlacement, s[hopePerSize]/2
	}
	return s
}

// Order returns the order in use for this kind, in normal or misere play.
func (k Kind) Order(misere bool) *Order {
	if misere {
		return [...]*Order{&misereDominoOrder, &plainOrder, &plainOrder}[k]
	}
	return [...]*Order{&dominoOrder, &blockOrder, &generalOrder}[k]
}
