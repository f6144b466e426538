package game

import (
	"slices"

	"github.com/cramcert/cramcert/certify/internal/game/kernel"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/seq"
)

// gluedHasher takes the least hash over all the maps of a glued frame.
type gluedHasher struct {
	full   *grid.Layout // of the whole rectangle, as a map may send a placement over a hole
	inFull []int32      // for each placement of the board
	images [][]int32    // by map and placement of full
	tokens []kernel.Token
	// A row for each placement of full: the hashes of its images, eight maps to an element.
	rows  []kernel.Lanes
	width int
}

// mapLimit bounds the table of images. A board beyond it is searched without
// its symmetries, which is sound.
const mapLimit = 1 << 23

func newGluedHasher(l *grid.Layout) *gluedHasher {
	game := l.Game
	game.Board.Rows = nil
	h := &gluedHasher{full: grid.NewLayout(game)}
	h.tokens = tokens(len(h.full.Placements))
	for _, p := range l.Placements {
		id, _ := h.full.Find(p)
		h.inFull = append(h.inFull, int32(id))
	}
	maps := grid.FrameMaps(game)
	if len(maps)*len(h.full.Placements)*l.Most > mapLimit {
		maps = maps[:1]
	}
	h.images = seq.Map(maps, h.full.Permutation)
	slices.SortFunc(h.images, slices.Compare)
	h.images = slices.CompactFunc(h.images, slices.Equal)
	h.width = (len(h.images) + 7) / 8
	h.rows = make([]kernel.Lanes, h.width*len(h.tokens))
	for m, image := range h.images {
		for id, to := range image {
			h.rows[id*h.width+m/8][m%8] = h.tokens[to].Hash
		}
	}
	return h
}

// hash takes a region as placements of the board, and overwrites them.
func (h *gluedHasher) hash(ids []int32, s *scratch) kernel.Token {
	for i, id := range ids {
		ids[i] = h.inFull[id]
	}
	return h.hashFull(ids, s)
}

func (h *gluedHasher) hashFull(ids []int32, s *scratch) kernel.Token {
	s.totals = resize(s.totals, h.width)
	s.path.AddRows(s.totals, h.rows, ids)
	hash, least := s.totals[0][0], 0
	for m := range h.images {
		if sum := s.totals[m>>3][m&7]; sum < hash {
			hash, least = sum, m
		}
	}
	best, more := h.images[least], uint64(0)
	for _, id := range ids {
		more += h.tokens[best[id]].More
	}
	// The least of many hashes has few high bits, and those pick the bucket.
	return kernel.Token{Hash: mix(hash), More: more}
}

// hashDrawing is as on the plane.
func (h *gluedHasher) hashDrawing(d *drawing, s *scratch) (_ kernel.Token, placements int) {
	d.ids = d.ids[:0]
	for id, cells := range h.full.Placements {
		if d.hasAll(cells, grid.Cell{}) {
			d.ids = append(d.ids, int32(id))
		}
	}
	if len(d.ids) == 0 {
		return kernel.Token{}, 0
	}
	return h.hashFull(d.ids, s), len(d.ids)
}
