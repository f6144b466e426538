package play

// This file lays a pattern of docs/format.md on one board. Each step is written for
// rows, and serves columns once the axes are exchanged. grid.js is the same in the page.

import (
	"slices"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/schema"
)

// gap is a gap of a pattern, with the size that it has on the board.
type gap struct {
	schema.Gap
	size int
}

// axis has the coordinate on the board of each column or row. They may fall.
type axis struct {
	gaps []gap
	at   []int
}

// grid is a member of a pattern, as it lies on the board. It is never changed.
type spread struct {
	across, down axis
	points       [][]bool // by rows
	exchanged    bool     // its rows are columns of the board
}

func (g spread) transposed() spread {
	points := make([][]bool, len(g.across.at))
	for x := range points {
		for _, row := range g.points {
			points[x] = append(points[x], row[x])
		}
	}
	return spread{g.down, g.across, points, !g.exchanged}
}

func (g spread) upsideDown() spread {
	n, m := len(g.down.at), len(g.down.gaps)
	down := axis{make([]gap, m), slices.Clone(g.down.at)}
	for i, gap := range g.down.gaps {
		down.gaps[(n-2-i+2*m)%m] = gap
	}
	g.down, g.points = down, slices.Clone(g.points)
	slices.Reverse(g.down.at)
	slices.Reverse(g.points)
	return g
}

// corner returns the cell of the board at a column and a row.
func (g spread) corner(x, y int) grid.Cell {
	if g.exchanged {
		return grid.Cell{X: g.down.at[y], Y: g.across.at[x]}
	}
	return grid.Cell{X: g.across.at[x], Y: g.down.at[y]}
}

func shared(a, b []bool) []bool {
	both := make([]bool, len(a))
	for x := range both {
		both[x] = a[x] && b[x]
	}
	return both
}

// site is a place, with what marking it makes of its gap.
type site struct {
	schema.Place
	before, after gap
}

// gapAt returns the column after which a place in a gap lies.
func gapAt(p schema.Place) int {
	if p.Offset < 0 {
		return p.Point - 1
	}
	return p.Point
}

// sure returns the site of a place that every member has.
func (a axis) sure(p schema.Place) site {
	if p.Offset == 0 {
		return site{Place: p}
	}
	j, g := max(p.Offset, -p.Offset), a.gaps[gapAt(p)%len(a.gaps)]
	near, far := gap{schema.Gap{Least: j - 1}, j - 1}, gap{schema.Gap{Least: g.Least - j, Open: g.Open}, g.size - j}
	if p.Offset < 0 {
		return site{p, far, near}
	}
	return site{p, near, far}
}

// lastPlace returns the greatest j of a move i+j in a gap.
func lastPlace(g schema.Gap) int {
	if g.Open {
		return max(g.Least, 1)
	}
	return g.Least
}

// find returns the site of a move at a coordinate of the board, if that is on the axis.
func (a axis) find(coordinate int) (site, bool) {
	for i, at := range a.at {
		g, j := a.gaps[i%len(a.gaps)], max(coordinate-at, at-coordinate)
		switch {
		case j == 0:
			return site{Place: schema.Place{Point: i}}, true
		case i+1 == len(a.at) || (coordinate-at)*(a.at[i+1]-coordinate) <= 0:
		case g.Open && j >= lastPlace(g.Gap): // the rest
			before, after := schema.Gap{Least: lastPlace(g.Gap) - 1, Open: true}, schema.Gap{Open: true}
			return site{schema.Place{Point: i, Offset: lastPlace(g.Gap)}, gap{before, j - 1}, gap{after, g.size - j}}, true
		default:
			return a.sure(schema.Place{Point: i, Offset: j}), true
		}
	}
	return site{}, false
}

// marked returns the grid with the residue of a site down marked, and the site's row in it.
func (g spread) marked(s site) (spread, int) {
	if s.Offset == 0 {
		return g, s.Point
	}
	i, m, old := gapAt(s.Place), len(g.down.gaps), g
	g.down, g.points = axis{gaps: slices.Replace(slices.Clone(g.down.gaps), i%m, i%m+1, s.before, s.after)}, nil
	for y, at := range old.down.at {
		g.down.at, g.points = append(g.down.at, at), append(g.points, old.points[y])
		if y%m == i%m && y+1 < len(old.points) {
			direction := max(-1, min(old.down.at[y+1]-at, 1))
			g.down.at, g.points = append(g.down.at, at+direction*(1+s.before.size)), append(g.points, shared(old.points[y], old.points[y+1]))
		}
	}
	return g, i + i/m + 1
}

// play returns the grid after a pair of sites, and the corner that they are. It reports whether that was live.
func (g spread) play(x, y site) (spread, grid.Cell, bool) {
	g, column := g.transposed().marked(x)
	g, row := g.transposed().marked(y)
	live, points := g.points[row][column], slices.Clone(g.points)
	for j := max(row-len(g.down.gaps)+1, 0); j < min(row+len(g.down.gaps), len(points)); j++ {
		points[j] = slices.Clone(points[j])
		clear(points[j][max(column-len(g.across.gaps)+1, 0):min(column+len(g.across.gaps), len(g.across.at))])
	}
	g.points = points
	return g, g.corner(column, row), live
}

// places lists those that a move may have on an axis, in order.
func (a axis) places() (places []schema.Place) {
	for i := range a.at {
		places = append(places, schema.Place{Point: i})
		for j := 1; i+1 < len(a.at) && j <= lastPlace(a.gaps[i%len(a.gaps)].Gap); j++ {
			places = append(places, schema.Place{Point: i, Offset: j})
		}
	}
	return places
}

// moves lists those of the pattern, in order.
func (g spread) moves() (moves []schema.Corner) {
	xs := g.across.places()
	for _, y := range g.down.places() {
		row := shared(g.points[y.Point], g.points[y.Point+min(y.Offset, 1)])
		for _, x := range xs {
			if row[x.Point] && row[x.Point+min(x.Offset, 1)] {
				moves = append(moves, schema.Corner{X: x, Y: y})
			}
		}
	}
	return moves
}

func (a axis) reach() int {
	if len(a.gaps) == 1 && a.gaps[0].Gap != (schema.Gap{}) {
		return 1
	}
	return len(a.gaps) - 1
}

// regions returns those of the grid, each after it has forgotten.
func (g spread) regions() (regions []spread) {
	taken := map[grid.Cell]bool{}
	take := func(region []grid.Cell, x, y int) []grid.Cell {
		if c := (grid.Cell{X: x, Y: y}); y >= 0 && y < len(g.points) && x >= 0 && x < len(g.points[y]) && g.points[y][x] && !taken[c] {
			taken[c], region = true, append(region, c)
		}
		return region
	}
	across, down := g.across.reach(), g.down.reach()
	for start := range len(g.across.at) * len(g.down.at) {
		region := take(nil, start%len(g.across.at), start/len(g.across.at))
		for i := 0; i < len(region); i++ {
			for dy := -down; dy <= down; dy++ {
				for dx := -across; dx <= across; dx++ {
					region = take(region, region[i].X+dx, region[i].Y+dy)
				}
			}
		}
		if region != nil {
			regions = append(regions, g.part(region).forgotten().transposed().forgotten().transposed())
		}
	}
	return regions
}

// part returns the grid of some points, in their least frame.
func (g spread) part(points []grid.Cell) spread {
	corner, width, height := grid.Box(points)
	cut := func(a axis, from, n int) axis {
		first := from % len(a.gaps)
		return axis{slices.Concat(a.gaps[first:], a.gaps[:first]), a.at[from : from+n]}
	}
	part := spread{cut(g.across, corner.X, width), cut(g.down, corner.Y, height), make([][]bool, height), g.exchanged}
	for y := range part.points {
		part.points[y] = make([]bool, width)
	}
	for _, c := range points {
		part.points[c.Y-corner.Y][c.X-corner.X] = true
	}
	return part
}

// forgotten returns a region without the marks down that it does not need.
func (g spread) forgotten() spread {
	for mark := 1; mark < len(g.down.gaps); mark++ {
		kept, needed := spread{across: g.across, exchanged: g.exchanged}, false
		for y, row := range g.points {
			if y%len(g.down.gaps) != mark {
				kept.down.at, kept.points = append(kept.down.at, g.down.at[y]), append(kept.points, row)
			} else if y+1 == len(g.points) || !slices.Equal(row, shared(g.points[y-1], g.points[y+1])) {
				needed = true
			}
		}
		if !needed {
			a, b := g.down.gaps[mark-1], g.down.gaps[mark]
			merged := gap{schema.Gap{Least: a.Least + 1 + b.Least, Open: a.Open || b.Open}, a.size + 1 + b.size}
			kept.down.gaps = slices.Replace(slices.Clone(g.down.gaps), mark-1, mark+1, merged)
			g, mark = kept, mark-1
		}
	}
	return g
}

// isSmall reports whether all corners of a region conflict.
func (g spread) isSmall() bool {
	return len(g.across.at) <= len(g.across.gaps) && len(g.down.at) <= len(g.down.gaps)
}

// as returns the axis with the gaps of a lemma, and reports whether those allow all that its own do.
func (a axis) as(gaps []schema.Gap) (axis, bool) {
	a.gaps = slices.Clone(a.gaps)
	for i, g := range gaps {
		if g != a.gaps[i].Gap && (!g.Open || g.Least > a.gaps[i].Least) {
			return a, false
		}
		a.gaps[i].Gap = g
	}
	return a, true
}
