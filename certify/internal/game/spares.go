package game

// Under misere play nothing cancels, so a position is searched whole. But its small regions are replaced by their
// forms, which are far fewer. This file keeps the multisets of forms that then stand beside the other regions.

import (
	"fmt"
	"slices"
	"sync"

	"github.com/cramcert/cramcert/internal/algebra/form"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/store/checkpoint"
	"github.com/cramcert/cramcert/internal/store/emit"
)

// A spare is a multiset of forms, as a state of docs/format/misere.md has it: the number of
// a multiset of even forms, and below that one bit for *1. The zero spare is empty.
type spare int32

// spares is what the workers know of forms. Its methods need the lock.
type spares struct {
	sync.Mutex
	*form.Misere
	regions   map[regionKey]form.Reduced
	multisets []multiset
	numbers   map[string]spare
	sums      map[[2]spare]spare
	singles   map[form.Reduced]spare

	namer  *checkpoint.Namer[form.Reduced] // used only while a checkpoint is being saved
	listed map[form.Reduced]int            // in the table of the proof
	table  emit.Blocks
}

type regionKey struct {
	hash  uint64
	check uint32
}

type multiset struct {
	forms []form.Reduced // rising
	moves []spare        // for each form in turn, those for its options; nil until they are needed
}

func newSpares() *spares {
	s := &spares{
		Misere: form.NewMisere(), regions: map[regionKey]form.Reduced{}, numbers: map[string]spare{},
		sums: map[[2]spare]spare{}, singles: map[form.Reduced]spare{}, listed: map[form.Reduced]int{},
	}
	s.of()
	return s
}

// of returns the spare that some forms come to.
func (s *spares) of(forms ...form.Reduced) (star spare) {
	var even []form.Reduced
	for _, f := range forms {
		f, odd := s.Even(f)
		if odd {
			star ^= 1
		}
		if f != 0 {
			even = append(even, f)
		}
	}
	slices.Sort(even)
	key := fmt.Sprint(even)
	if _, known := s.numbers[key]; !known {
		s.numbers[key], s.multisets = spare(2*len(s.multisets)), append(s.multisets, multiset{forms: even})
	}
	return s.numbers[key] | star
}

// forms lists those of a spare, in the order of its moves.
func (s *spares) forms(a spare) []form.Reduced {
	return append(slices.Clip(s.multisets[a/2].forms), []form.Reduced{form.Star}[:a&1]...)
}

// sum adds two spares without *1.
func (s *spares) sum(a, b spare) spare {
	sum, known := s.sums[[2]spare{a, b}]
	if !known {
		sum = s.of(append(s.forms(a), s.forms(b)...)...)
		s.sums[[2]spare{a, b}] = sum
	}
	return sum
}

// moves returns where the moves in a spare without *1 lead.
func (s *spares) moves(a spare) []spare {
	if forms := s.forms(a); s.multisets[a/2].moves == nil {
		var moves []spare
		for i, f := range forms {
			others := slices.Delete(slices.Clone(forms), i, i+1)
			moves = append(moves, seq.Map(s.Options(f), func(option form.Reduced) spare { return s.of(append(others, option)...) })...)
		}
		s.multisets[a/2].moves = moves
	}
	return s.multisets[a/2].moves
}

// list returns the number of a form in the table of the proof.
func (s *spares) list(f form.Reduced) int {
	if _, known := s.listed[f]; !known {
		s.table.Add([]byte(s.Line(f, s.list)))
		s.listed[f] = len(s.listed)
	}
	return s.listed[f]
}

// spareMemos spares a worker nearly all turns at the lock.
type spareMemos struct {
	regions [1 << 16]smallRegion
	sums    [1 << 14]struct{ a, b, sum spare }
	moves   [][]spare // by the number of a multiset
	levels  []*level  // for the moves of small regions
}

type smallRegion struct {
	hash  uint64
	check uint32
	spare spare
}

func (w *worker) sum(a, b spare) spare {
	star := (a ^ b) & 1
	if a, b = a&^1, b&^1; a == 0 || b == 0 {
		return a | b | star
	}
	m := &w.spareMemos.sums[mix(uint64(a)<<32|uint64(b))%uint64(len(w.spareMemos.sums))]
	if m.a != a || m.b != b {
		w.spares.Lock()
		defer w.spares.Unlock()
		m.a, m.b, m.sum = a, b, w.spares.sum(a, b)
	}
	return m.sum | star
}

// evenMoves returns where the moves in a spare lead, if it is taken without *1.
func (w *worker) evenMoves(a spare) []spare {
	m := w.spareMemos
	if missing := int(a/2) + 1 - len(m.moves); missing > 0 {
		m.moves = append(m.moves, make([][]spare, missing)...)
	}
	if a > 1 && m.moves[a/2] == nil {
		w.spares.Lock()
		defer w.spares.Unlock()
		m.moves[a/2] = w.spares.moves(a &^ 1)
	}
	return m.moves[a/2]
}

// spareOf returns the spare that the part with an index, which is a small region, comes to.
func (w *worker) spareOf(lv *level, i int) spare {
	p := lv.part(i)
	m := &w.spareMemos.regions[p.hash>>48]
	if m.hash != p.hash || m.check != p.check {
		f := w.formOf(lv, &p, 0)
		w.spares.Lock()
		defer w.spares.Unlock()
		*m = smallRegion{p.hash, p.check, w.spares.single(f)}
	}
	return m.spare
}

// single is of for one form.
func (s *spares) single(f form.Reduced) spare {
	if _, known := s.singles[f]; !known {
		s.singles[f] = s.of(f)
	}
	return s.singles[f]
}

// formOf returns the form of a small region that a level lists.
func (w *worker) formOf(above *level, p *part, depth int) form.Reduced {
	s, key := w.spares, regionKey{p.hash, p.check}
	s.Lock()
	f, known := s.regions[key]
	if s.Unlock(); known {
		return f
	}
	if m := w.spareMemos; depth == len(m.levels) {
		m.levels = append(m.levels, &level{halted: &w.halted, scratch: &w.scratch})
	}
	lv, at := w.spareMemos.levels[depth], above.position(p)
	at = at.space.enter(at, lv)
	at.space.expand(at, lv)
	lv.complete()
	parts, options := make([]form.Reduced, 0, 64), make([]form.Reduced, len(lv.moves), max(32, len(lv.moves)))
	for i := range lv.owners {
		part := lv.part(i)
		parts = append(parts, w.formOf(lv, &part, depth+1))
	}
	s.Lock()
	defer s.Unlock()
	for i, move := range lv.owners {
		options[move] = s.Sum(options[move], parts[i])
	}
	s.regions[key] = s.Make(options)
	return s.regions[key]
}
