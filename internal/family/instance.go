package family

import (
	"cmp"
	"context"
	"iter"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/cramcert/cramcert/internal/algebra/arith"
	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/question/names"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// Theorem is the certificate of a family, with a name.
type Theorem struct {
	Name        string
	Certificate *schema.Certificate
}

// Name returns the name of the theorem in a file: that of the file, without its
// folder and extensions.
func Name(path string) string {
	name := filepath.Base(path)
	for _, extension := range []string{".gz", ".yaml", ".yml", ".family"} {
		if strings.EqualFold(filepath.Ext(name), extension) {
			name = name[:len(name)-len(extension)]
		}
	}
	return name
}

// Instance returns a proof of a game's exact value, or of the bounds that are asked, by the first
// theorem that gives it. A nimber gives the outcome, and an outcome gives a nimber only if it is P.
func Instance(theorems []Theorem, g schema.Game, q schema.Quantity, asked question.Value) (*schema.Certificate, bool) {
	for _, t := range theorems {
		if stated := t.Certificate.Claim.Quantity; stated != q && (question.IsPacking(stated) || question.IsPacking(q)) {
			continue
		}
		if c, ok := t.Apply(g); ok {
			if value := valueAs(c.Claim, q); value.Gives(asked) {
				c.Claim = cmp.Or(asked, value).Of(g, q)
				return c, true
			}
		}
	}
	return nil, false
}

// valueAs returns what a claim on one board says of a quantity of its game.
func valueAs(c schema.Claim, q schema.Quantity) question.Value {
	switch {
	case c.Quantity == q:
		return question.ValueOf(c)
	case c.Quantity == schema.Nimber && q == schema.Outcome:
		return question.OutcomeOf(c.Nimber)
	case c.Winner == schema.P && q == schema.Nimber:
		return question.Number(0)
	}
	return question.Value{}
}

// Apply returns what the theorem says of a game, with an instance proof, if the
// game is one of its members.
func (t Theorem) Apply(g schema.Game) (*schema.Certificate, bool) {
	if t.Certificate.Claim.Family == nil || t.Certificate.Claim.Partisan() != g.Partisan() || otherPiece(t.Certificate.Claim, g) {
		return nil, false
	}
	c, err := ParseClaim(t.Certificate.Claim)
	if err != nil {
		return nil, false
	}
	for transposed, values := range c.candidates(g) {
		if says, ok := c.says(values, g); ok && writable(says.Range) {
			proof := &schema.Instance{Theorem: *t.Certificate, Values: values, Transposed: transposed}
			return &schema.Certificate{Claim: says, Proof: proof}, true
		}
	}
	return nil, false
}

// otherPiece reports whether a family plainly has another piece than a game, which spares parsing it.
func otherPiece(stated schema.Claim, g schema.Game) bool {
	if stated.Pieces != nil && question.IsGame(stated.Quantity) {
		return g.Pieces == nil
	}
	frame := stated.Piece
	if width, height, found := strings.Cut(stated.Family.Piece, " x "); found {
		if width == height && IsRectangle(g.Piece) && g.Piece.Width != g.Piece.Height {
			return true
		}
		frame.Width, _ = strconv.Atoi(width) // 0 for a side that is no number
		frame.Height, _ = strconv.Atoi(height)
	}
	longer, shorter := max(frame.Width, frame.Height), min(frame.Width, frame.Height)
	if shorter <= 0 || !IsRectangle(frame) && !slices.Equal(grid.Trim(grid.Cells(frame)).Rows, frame.Rows) { // it varies, or has a margin
		return false
	}
	if !IsRectangle(g.Piece) {
		g.Piece = grid.Trim(grid.Cells(g.Piece))
	}
	return longer != max(g.Piece.Width, g.Piece.Height) || shorter != min(g.Piece.Width, g.Piece.Height)
}

// candidates yields parameters at which the family seems to have a game, as it
// lies and then transposed.
func (c *Claim) candidates(g schema.Game) iter.Seq2[bool, expr.Values] {
	return func(yield func(bool, expr.Values) bool) {
		glue := grid.GluingOf(g.Topology)
		if glue != grid.GluingOf(c.Topology) || g.Partisan() != c.Partisan() || question.Play(g) != nil || g.Supply != nil ||
			(g.Pieces != nil && c.Pieces == nil || g.Counted.Of != "") && c.Quantity != schema.Count ||
			!IsRectangle(g.Piece) && !c.IsDrawn() || !IsRectangle(g.Board) {
			return
		}
		for _, transposed := range []bool{false, true} {
			if transposed && (glue.Sides != glue.Ends || glue.Flipped || c.Partisan()) || c.IsDrawn() && !c.liesAs(g, transposed) {
				continue
			}
			if values := c.valuesFor(g, transposed); values != nil && !yield(transposed, values) {
				return
			}
		}
	}
}

// writable reports whether a certificate can hold the ends of a range.
func writable(r schema.Range) bool {
	return !slices.ContainsFunc([]*int{r.AtLeast, r.AtMost}, func(end *int) bool { return end != nil && *end > limit.Number })
}

// IsRectangle reports whether a shape fills its frame.
func IsRectangle(s schema.Shape) bool { return names.Plain(s).Rows == nil }

// valuesFor returns parameters at which the family has the game's sizes, or nil.
func (c *Claim) valuesFor(g schema.Game, transposed bool) expr.Values {
	piece, board := c.Piece, c.Board
	if transposed {
		piece, board = piece.Transposed(), board.Transposed()
	}
	differences := []expr.Form{board.W.Shift(-g.Board.Width), board.H.Shift(-g.Board.Height)}
	if !c.IsDrawn() {
		differences = append(differences, piece.W.Shift(-g.Piece.Width), piece.H.Shift(-g.Piece.Height))
	}
	atoms := slices.Concat(seq.Map(differences, func(d expr.Form) []expr.Form { return []expr.Form{d, d.Times(-1)} })...)
	// The solver bounds its own work, and a search that stops finds no member.
	answer, _ := arith.Solve(context.Background(), arith.All(append(atoms, c.Writable()...)...))
	for _, value := range answer.Solution {
		if value > limit.Number {
			return nil
		}
	}
	return answer.Solution
}

// liesAs reports whether a game's piece has the orientations of the family's
// drawing, or their images with x and y exchanged.
func (c *Claim) liesAs(g schema.Game, transposed bool) bool {
	if c.Partisan() {
		return g.Partisan() && !slices.ContainsFunc(question.Players, func(p schema.Player) bool { return !liesAs(c.Side(p), g.Side(p), transposed) })
	}
	return liesAs(c.Game, g, transposed)
}

func liesAs(stated, g schema.Game, transposed bool) bool {
	if seq.Max(g.AllPieces(), grid.Size) != seq.Max(stated.AllPieces(), grid.Size) {
		return false // and it may be too large to list
	}
	ours, theirs := grid.Allowed(stated), grid.Allowed(g)
	return len(ours) == len(theirs) && !slices.ContainsFunc(ours, func(o []grid.Cell) bool {
		if transposed {
			o = grid.Transpose.Image(o)
		}
		return grid.OrientationOf(theirs, o) < 0
	})
}
