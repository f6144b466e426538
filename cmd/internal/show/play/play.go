// Package play plays the winning side of a game by a verified certificate. It
// never searches: each move is read from the proof.
package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
)

// Position is the free cells of the board, with a nim heap beside it. A board
// of nimber k is lost for the player to move once a heap of k is added.
type Position struct {
	Free schema.Shape
	Heap int

	played []Turn // since the start, each with the heap after it
}

// Turn is a placement or, if Move is nil, a cut of the heap down to Heap.
type Turn struct {
	Move Move
	Heap int
}

// After returns the position after a turn.
func (p Position) After(t Turn) Position {
	if t.Move == nil {
		p.Heap = t.Heap
	} else {
		p.Free = grid.Without(p.Free, t.Move)
	}
	p.played = append(slices.Clip(p.played), Turn{t.Move, p.Heap})
	return p
}

// Player answers moves.
type Player struct {
	Claim  schema.Claim
	Layout *grid.Layout
	// First is the first move of an outcome N. It is nil for any other claim,
	// and under misere play if there is no move.
	First Move
	// Map is the reply to each placement of Layout in a reply map, or -1 for one
	// that First rules out. It is nil for other proofs.
	Map []int

	splitter splitter
	book     *book
	patterns *patternBook
}

// ErrNoGame is the error for a certificate about packings.
var ErrNoGame = errors.New("this certificate is about packings, so it has no game to play")

// errSilent cannot arise from a certificate that was verified.
var errSilent = errors.New("the certificate has no answer to a move; please report this fault in cramcert")

// New returns the player of a verified certificate. A family or an instance
// must first be made a Member.
func New(c *schema.Certificate) (*Player, error) {
	g := c.Claim.Game
	p := &Player{Claim: c.Claim, Layout: grid.NewLayout(g), splitter: splitter{g, grid.Alike(g)}}
	switch proof := c.Proof.(type) {
	case *schema.Strategy, *schema.WholeBoard:
		lemmas := emit.LemmasOf(proof)
		p.First, p.book = grid.AreaCells(lemmas.First), newBook(p.splitter, lemmas)
	case *schema.ReplyMap:
		p.readMap(proof)
	case *schema.Parity:
		if c.Claim.Winner == schema.N {
			p.First = p.Layout.Placements[0]
		}
	case *schema.Patterns:
		if c.Claim.Family != nil {
			return nil, ErrNoGame
		}
		p.readPatterns(proof)
	case *schema.Bounds, *schema.Recount, *schema.Transfer, *schema.FamilyProof, *schema.Stretch, *schema.Grid, *schema.Symmetry, *schema.Instance:
		return nil, ErrNoGame
	default:
		return nil, fmt.Errorf("cannot play the proof: %T is no known rule", proof)
	}
	return p, nil
}

func (p *Player) readMap(proof *schema.ReplyMap) {
	p.First = grid.AreaCells(proof.First)
	find := func(cells []grid.Cell) int {
		i, _ := p.Layout.Find(cells)
		return i
	}
	p.Map = slices.Repeat([]int{-1}, len(p.Layout.Placements))
	for _, r := range proof.Replies {
		p.Map[find(grid.AreaCells(r.Move))] = find(grid.AreaCells(r.Reply))
	}
	live := p.splitter.layout(p.Start().Free).Placements
	var run strings.Builder
	for _, block := range proof.Packed {
		run.WriteString(strings.ReplaceAll(block.Text, "\n", ""))
	}
	for i, reply := range emit.Numbers(run.String()) {
		p.Map[find(live[i])] = find(live[reply-1])
	}
}

// Start returns the position that the doubter is to move in, and loses.
func (p *Player) Start() Position {
	return Position{Free: grid.Without(p.Claim.Board, p.First), Heap: p.Claim.Nimber}
}

// Turns lists what the player to move can do.
func (p *Player) Turns(at Position) []Turn {
	var turns []Turn
	l := p.splitter.layout(at.Free)
	for _, i := range l.Moves() {
		turns = append(turns, Turn{Move: l.Placements[i]})
	}
	for heap := range at.Heap {
		turns = append(turns, Turn{Heap: heap})
	}
	return turns
}

// HasLemmas reports whether the proof is a strategy or a whole-board proof.
func (p *Player) HasLemmas() bool { return p.book != nil }

// ByPatterns reports whether the proof is by the rule patterns.
func (p *Player) ByPatterns() bool { return p.patterns != nil }

// Key returns a text that two positions share only if they are the same game.
func (p *Player) Key(at Position) string { return joined(p.parts(at)).key }

func (p *Player) parts(at Position) []part { return p.splitter.parts(p.splitter.layout(at.Free)) }

// Reply answers the doubter's turn from a position that earlier replies led to.
// It reports false if the turn ended the game, which loses under misere play.
func (p *Player) Reply(from Position, t Turn) (Turn, bool, error) {
	left := p.Turns(from.After(t))
	switch {
	case len(left) == 0 && p.Claim.Misere:
		return Turn{}, false, nil
	case len(left) == 0:
		return Turn{}, false, errSilent
	case p.Map != nil:
		i, _ := p.Layout.Find(t.Move)
		return Turn{Move: p.Layout.Placements[p.Map[i]]}, true, nil
	case p.patterns != nil:
		regions, err := p.patterns.regionsAt(from)
		if err == nil {
			_, t, err = p.patterns.answer(regions, Turn{t.Move, from.After(t).Heap})
		}
		return t, err == nil, err
	case p.book == nil: // parity: any turn will do
		return left[0], true, nil
	}
	parts := p.parts(from)
	if !question.IsNormal(p.Claim.Game) {
		parts = []part{joined(parts)}
	}
	if move := p.namedReply(parts, t.Move); move != nil {
		return Turn{Move: move}, true, nil
	}
	reply, err := p.balance(from.After(t))
	return reply, err == nil, err
}

// namedReply returns the same move in a twin of the part that a move is made
// in, or else the reply in that part's lemma, if it has one.
func (p *Player) namedReply(parts []part, m Move) Move {
	for i, moved := range parts {
		n := moved.number(m)
		if n < 0 {
			continue
		}
		for j, twin := range parts {
			if j != i && twin.key == moved.key {
				return twin.placements[n]
			}
		}
		if e, found := p.book.find(moved); found && e.Replies[n] > 0 {
			return moved.placements[e.Replies[n]-1]
		}
	}
	return nil
}

// unpaired drops pairs of alike parts.
func unpaired(parts []part) []part {
	var left []part
	for _, p := range parts {
		if n := len(left); n > 0 && left[n-1].key == p.key {
			left = left[:n-1]
		} else {
			left = append(left, p)
		}
	}
	return left
}

// Nimbers returns what a strategy's lemmas give the regions of a position that
// do not cancel, and the number of pairs that do. Under patterns nothing cancels, and the doubter
// must be to move. Other proofs give nothing.
func (p *Player) Nimbers(at Position) (nimbers []int, pairs int) {
	if p.patterns != nil {
		regions, _ := p.patterns.regionsAt(at) // Reply reports a fault
		for _, r := range regions {
			nimbers = append(nimbers, r.nimber)
		}
		return nimbers, 0
	}
	if p.book == nil || !question.IsNormal(p.Claim.Game) {
		return nil, 0
	}
	parts := p.parts(at)
	for _, region := range unpaired(parts) {
		e, _ := p.book.find(region)
		nimbers = append(nimbers, len(e.Options))
	}
	return nimbers, (len(parts) - len(nimbers)) / 2
}

// balance returns a turn that brings the exclusive or of the nimbers to 0, as in Nim.
func (p *Player) balance(at Position) (Turn, error) {
	nimbers, _ := p.Nimbers(at)
	total := at.Heap
	for _, n := range nimbers {
		total ^= n
	}
	if at.Heap^total < at.Heap {
		return Turn{Heap: at.Heap ^ total}, nil
	}
	regions := unpaired(p.parts(at))
	for i, n := range nimbers {
		if n^total < n {
			e, _ := p.book.find(regions[i])
			return Turn{Move: regions[i].placements[e.Options[n^total]-1]}, nil
		}
	}
	return Turn{}, errSilent
}

// Opening returns a winning first move on the board alone, or nil if the claim
// gives none.
func (p *Player) Opening() (Move, error) {
	if p.Claim.Nimber == 0 {
		return p.First, nil
	}
	t, _, err := p.Reply(p.Start(), Turn{Heap: 0})
	return t.Move, err
}
