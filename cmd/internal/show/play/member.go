package play

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	families "github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/grid"
	claims "github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/schema"
)

// MaxCells is the most cells in the frame of a board that is drawn or played.
const MaxCells = 40_000

// ErrTooLarge is wrapped by every refusal for size.
var ErrTooLarge = errors.New("too large")

// Member is a claim about one board, with a proof in terms of its placements.
// That of a family or an instance is a reply map, a witness, or patterns with one leaf
// whose sizes are numbers.
type Member struct {
	schema.Certificate
	Values expr.Values   // the parameters, if it comes from a theorem
	Marks  []schema.Area // a theorem's marks: cells for p, placements for cp
	Parts  []Part        // of each piece of a formula's witness

	Transposed bool // the rows of the board are the theorem's columns
}

// MemberOf returns a verified certificate as a Member. Chosen values pick one
// from a family, or from the theorem of an instance. Parameters without one take
// the instance's if those serve, or else the family's example, raised until there is something to see.
func MemberOf(c *schema.Certificate, chosen expr.Values) (*Member, error) {
	theorem, instance := c, (*schema.Instance)(nil)
	if proof, ok := c.Proof.(*schema.Instance); ok {
		theorem, instance = &proof.Theorem, proof
	}
	example, ok := exampleOf(theorem.Proof)
	switch {
	case !ok && len(chosen) > 0:
		return nil, errors.New("this certificate is about one board and has no parameters; leave out --for")
	case !ok:
		return &Member{Certificate: *c}, checkSize(c.Claim.Game)
	}
	f := family{theorem.Claim, theorem.Proof}
	for _, name := range slices.Sorted(maps.Keys(chosen)) {
		if !slices.Contains(f.Family.For, name) {
			return nil, fmt.Errorf("the theorem has no parameter %s, only %s", name, strings.Join(f.Family.For, ", "))
		}
	}
	if instance == nil {
		return f.pick(example, chosen)
	}
	if len(chosen) == 0 {
		return f.member(instance.Values, &c.Claim, instance.Transposed)
	}
	if m, err := f.pick(instance.Values, chosen); err == nil {
		return m, nil
	}
	return f.pick(example, chosen)
}

// exampleOf returns the example of a proof by a rule for families.
func exampleOf(proof schema.Proof) (expr.Values, bool) {
	switch p := proof.(type) {
	case *schema.FamilyProof:
		return p.Example, true
	case *schema.Patterns:
		return p.Example, true
	case *schema.Stretch:
		return p.Example, true
	case *schema.Grid:
		return p.Example, true
	case *schema.Symmetry:
		return p.Example, true
	case *schema.Bounds, *schema.Instance, *schema.Parity, *schema.ReplyMap, *schema.Strategy, *schema.WholeBoard, *schema.Recount, *schema.Transfer:
	}
	return nil, false
}

func checkSize(g schema.Game) error {
	if b := g.Board; b.Width > MaxCells/b.Height {
		return fmt.Errorf("a board of %dx%d is %w to show; the most is %s cells", b.Width, b.Height, ErrTooLarge, humanize.Comma(MaxCells))
	}
	if !grid.Listable(g) && g.Pieces != nil {
		return fmt.Errorf("the set of pieces is %w to list its placements", ErrTooLarge)
	}
	if !grid.Listable(g) {
		return fmt.Errorf("a piece of %dx%d is %w to list its placements", g.Piece.Width, g.Piece.Height, ErrTooLarge)
	}
	return nil
}

// family is a theorem that was verified, so its texts can be read.
type family struct {
	schema.Claim
	proof schema.Proof
}

// pick returns the member at the chosen values, with the others at or a little
// above their base: the first that has a fair number of placements.
func (f family) pick(base, chosen expr.Values) (*Member, error) {
	const tries = 4000
	enough, room := 12, 0
	if proof, ok := f.proof.(*schema.Stretch); ok {
		room = roomFor(proof)
	}
	start := maps.Clone(base)
	maps.Copy(start, chosen)
	var best expr.Values
	most, seen := -1, map[string]bool{}
	for queue := []expr.Values{start}; len(queue) > 0 && len(seen) < tries && most < enough+room; queue = queue[1:] {
		if g, err := f.game(queue[0]); err == nil {
			length := max(g.Board.Width, g.Board.Height)
			if len(f.Family.For) > 1 {
				length = min(g.Board.Width, g.Board.Height)
			}
			if n := interest(g, enough); room == 0 && n > most {
				best, most = queue[0], n
			} else if n = min(length, room) + enough; room > 0 && n > most {
				best, most = queue[0], n
			}
		}
		for _, name := range f.Family.For {
			next := maps.Clone(queue[0])
			next[name]++
			if _, fixed := chosen[name]; !fixed && !seen[next.Format()] {
				seen[next.Format()], queue = true, append(queue, next)
			}
		}
	}
	if best == nil {
		best = start
	}
	return f.member(best, nil, false)
}

// interest counts the upright placements of a rectangle, as far as they are
// worth showing: those of a single cell, or in a single row, are not.
func interest(g schema.Game, enough int) int {
	across := min(enough, max(0, g.Board.Width-g.Piece.Width+1))
	down := min(enough, max(0, g.Board.Height-g.Piece.Height+1))
	if g.Piece.Width == 1 && g.Piece.Height == 1 || min(across, down) < 2 {
		return min(1, across*down)
	}
	return across * down
}

// game returns the family's game at values that meet its conditions.
func (f family) game(values expr.Values) (schema.Game, error) {
	g := f.Game
	for _, text := range f.Family.Where {
		ok, err := holds(text, values)
		if err != nil {
			return g, err
		}
		if !ok {
			return g, fmt.Errorf("the theorem needs %s, which fails at %s; choose other values", text, values.Format(f.Family.For...))
		}
	}
	for shape, text := range map[*schema.Shape]string{&g.Piece: f.Family.Piece, &g.Board: f.Family.Board} {
		if text == "" { // a drawing
			continue
		}
		size, err := expr.ParseSize(text)
		if err == nil {
			shape.Width, shape.Height, err = size.Eval(values)
		}
		if err != nil {
			return g, err
		}
	}
	return g, nil
}

func holds(text string, values expr.Values) (bool, error) {
	conditions, err := expr.ParseConditions(text)
	if err != nil {
		return false, err
	}
	return expr.AllHold(conditions, values)
}

// member works out the proof at some values, for an instance's claim if one is given.
func (f family) member(values expr.Values, claim *schema.Claim, transposed bool) (*Member, error) {
	g, err := f.game(values)
	if err != nil {
		return nil, err
	}
	parsed, err := families.ParseClaim(f.Claim)
	if err != nil {
		return nil, err
	}
	stated, err := parsed.Member(values)
	if err != nil {
		return nil, err
	}
	m := &Member{Values: values, Transposed: transposed}
	if m.Claim = stated.Claim; claim != nil {
		m.Claim = *claim
	}
	if err := checkSize(m.Claim.Game); err != nil {
		return nil, fmt.Errorf("%w; choose smaller values of %s with --for", err, strings.Join(f.Family.For, ", "))
	}
	if p, ok := f.proof.(*schema.Patterns); ok {
		if stated.Claim.Nimber > 0 { // the lemmas play the nimber, which is more than an outcome
			m.Claim.Quantity, m.Claim.Winner, m.Claim.Nimber = schema.Nimber, "", stated.Claim.Nimber
		}
		leaf, err := leafAt(p.Boards, values, transposed)
		m.Proof = &schema.Patterns{Boards: leaf, Lemmas: p.Lemmas, Packed: p.Packed}
		return m, err
	}
	at := &spots{values: maps.Clone(values), game: g, transposed: transposed}
	switch proof := f.proof.(type) {
	case *schema.FamilyProof:
		m.bySpots(proof, at)
	case *schema.Stretch:
		m.stretched(proof)
	case *schema.Grid:
		m.grid(proof, at)
	case *schema.Symmetry:
		m.Proof = mirrored(proof, g, transposed)
	case *schema.Patterns, *schema.Bounds, *schema.Instance, *schema.Parity, *schema.ReplyMap, *schema.Strategy, *schema.WholeBoard,
		*schema.Recount, *schema.Transfer: // not here
	}
	return m, at.err
}

// bySpots works out a proof by the rule family.
func (m *Member) bySpots(proof *schema.FamilyProof, at *spots) {
	g := at.game
	if !claims.IsPacking(m.Claim.Quantity) {
		m.Proof = at.replyMap(proof)
		return
	}
	bounds := &schema.Bounds{Witness: []schema.Area{}}
	for _, text := range proof.Witness {
		bounds.Witness = append(bounds.Witness, at.area(at.rect(at.parse(text), g.Piece)))
	}
	mark := g.Piece
	if m.Claim.Quantity == schema.Packing {
		mark = schema.Shape{Width: 1, Height: 1}
	}
	for _, text := range proof.Marks {
		m.Marks = append(m.Marks, at.area(at.rect(at.parse(text), mark)))
	}
	m.Proof = bounds
}
