// Package cramcert proves claims about Cram with polyominoes and about
// polyomino packings, and writes each proof as a certificate that has been verified.
//
// It joins the two sides of the project: package certify, which finds proofs
// and need not be trusted, and package verify, which checks them.
package cramcert

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question/names"

	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/read/input"
	"github.com/cramcert/cramcert/internal/store/outfile"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// ParseGame reads a piece and a board as the command line does: each is WxH, a
// name, a drawing or the path of a file, and the piece may be a set such as domino+L3. The
// game has free pieces, on the plane. For a density, see ParseDensity.
func ParseGame(piece, board string) (g schema.Game, err error) {
	defer mistake.Catch(&err)
	g = question.WithPieces(schema.Game{Orientation: schema.Free, Topology: schema.Plane}, mistake.Must(input.Reader{}.Set(piece)))
	g.Board, err = input.Reader{}.Board(board)
	return g, err
}

// ParsePartisan is ParseGame for Left against Right, each with a piece or a set. Domineering is
// ParsePartisan("1x2", "2x1", board, schema.Fixed).
func ParsePartisan(left, right, board string, o schema.Orientation) (g schema.Game, err error) {
	defer mistake.Catch(&err)
	g = question.WithDefaults(schema.Game{Orientation: o})
	shapes := input.Reader{}.For([]schema.Game{g}, o != "")
	g = shapes.Versus(g, mistake.Must(shapes.Set(left)), mistake.Must(shapes.Set(right)))
	g.Board, err = shapes.Board(board)
	return g, err
}

// ParseDensity is ParseGame for a density, which has no board, and is schema.OfPacking or schema.OfClumsy.
func ParseDensity(piece string, of schema.Kind) (_ schema.Game, err error) {
	defer mistake.Catch(&err)
	g := schema.Game{Counted: schema.Counted{Of: of}}
	return question.Checked(question.WithPieces(g, mistake.Must(input.Reader{}.Set(piece))), schema.Density)
}

// Result describes the verified certificate that a path holds. The zero Result
// says that none was put there.
type Result struct {
	verify.Result
	SHA256 string // of the file, in hexadecimal
	Kept   bool   // the file was there already, and proves more than this run did
}

// Prove finds a quantity of a game, and saves its certificate as Save does. The
// built-in theorems are tried after those of the options. Unless the method is
// certify.Theorem, a large one is used only where the search is slow. A density starts
// from the built-in certificate of its pieces, and p or cp on a large board from the
// lemmas of the built-in formulas, unless a method is chosen.
//
// A nil error means that all that was asked is proved. A packing or clumsy number, or a
// density, may have a Result as well as an error: the bounds reached so far with a
// *certify.UndecidedError, or the opposite bound with a *certify.FalseError. So
// that they are not lost, saving may outlast the deadline of ctx, by two seconds
// and a tenth of the time that was allowed.
//
// Bounds never replace a stronger certificate, and those of an undecided run
// replace nothing but weaker bounds on the same number. A run starts from the
// bounds that such a run has left at the path.
func Prove(ctx context.Context, g schema.Game, q schema.Quantity, path string, options certify.Options) (_ Result, err error) {
	defer mistake.Catch(&err)
	start := time.Now()
	mistake.Check(certify.Validate(g, q))
	// A path that cannot be written must not cost hours of search first.
	mistake.Check(outfile.Probe(path))

	limits := verify.Options{Jobs: options.Jobs, Memory: options.Memory}
	if question.HasEnds(q) {
		options.Using = slices.Concat(options.Using, earlierBounds(ctx, path, limits))
	}
	certificate, proveErr := find(ctx, g, q, options)
	if certificate == nil {
		return Result{}, proveErr
	}
	ctx, cancel := startSaving(ctx, start, options)
	defer cancel()
	if !question.ValueOf(certificate.Claim).Exact() {
		var old Result
		if certificate, old = reconcile(ctx, certificate, mistake.Is[*certify.UndecidedError](proveErr), path, limits); certificate == nil {
			if !old.Kept {
				proveErr = fmt.Errorf("%w; these bounds are not saved, since %s holds something else", cmp.Or(proveErr, errOldUndecided), path)
			}
			return old, inLineWith(old, proveErr)
		}
	}
	result := mistake.Must(save(ctx, certificate, path, limits, func(proved schema.Claim) error {
		if !asks(proved, g, q) || proveErr == nil && !answers(proved, options) {
			return &schema.Error{Class: schema.ClassConclusion, Reason: "the certificate answers another question than the one asked"}
		}
		return nil
	}))
	return result, inLineWith(result, proveErr)
}

var errOldUndecided error = &certify.UndecidedError{Cause: errors.New("the old file could not be verified within the limits")}

// find is certify.Prove with the built-in theorem that answers the question, if there is one.
func find(ctx context.Context, g schema.Game, q schema.Quantity, options certify.Options) (*schema.Certificate, error) {
	if q == schema.Density && cmp.Or(options.Method, certify.Auto) == certify.Auto {
		options.Using = slices.Concat(options.Using, builtinDensities(g))
	}
	var b *builtin
	if worthTheorems(g, q, options.Method) {
		b = builtinFor(g, q, options)
	}
	if b == nil {
		if question.IsPacking(q) && cmp.Or(options.Method, certify.Auto) == certify.Auto && g.Board.Width > smallBoard/g.Board.Height {
			options.Using = slices.Concat(options.Using, builtinLemmas(g, q))
		}
		return certify.Prove(ctx, g, q, options)
	}
	if b.large && !b.isFormula() && options.Method != certify.Theorem && !question.IsPacking(q) {
		if c := searchFirst(ctx, g, q, options, b.size); c != nil {
			return c, nil
		}
	}
	options.Theorems = append(slices.Clip(options.Theorems), b.whole())
	return certify.Prove(ctx, g, q, options)
}

// searchFirst returns a certificate of a game of rectangles if the search finds one
// sooner than a theorem of some size could be verified. That is then the smaller one too.
func searchFirst(ctx context.Context, g schema.Game, q schema.Quantity, options certify.Options, size int64) *schema.Certificate {
	const (
		quick    = 100              // placements up to which the search is left to finish
		hopeless = 2000             // and above which it is not started
		perByte  = time.Microsecond // to verify a compressed theorem
	)
	placements := (float64(g.Board.Width-g.Piece.Width) + 1) * (float64(g.Board.Height-g.Piece.Height) + 1)
	if placements > hopeless {
		return nil
	}
	if placements > quick {
		var cancel context.CancelFunc
		ctx, cancel = work.Yielding(context.WithTimeout(ctx, 100*time.Millisecond+time.Duration(size)*perByte))
		defer cancel()
		options.Checkpoint, options.Interval = "", 0
	}
	c, _ := certify.Prove(ctx, g, q, options) // the theorem makes up for any failure
	return c
}

// smallBoard is the most cells on which a search is seldom slower than a theorem.
const smallBoard = 256

// worthTheorems spares trying the built-in theorems
// where they cannot help. On a small board, a nimber that they give
// is quicker to find afresh.
func worthTheorems(g schema.Game, q schema.Quantity, method certify.Method) bool {
	if g.Pieces != nil && !question.IsGame(q) || g.Supply != nil || g.Counted.Of != "" {
		return false
	}
	if method != "" && method != certify.Auto {
		return method == certify.Theorem
	}
	if g.Partisan() { // a search of a few cells is quicker still
		return q == schema.Outcome && g.Board.Width > smallBoard/8/g.Board.Height
	}
	return question.IsNormal(g) && (q != schema.Nimber && g.Pieces == nil || g.Board.Width > smallBoard/g.Board.Height)
}

// FileName returns a name for the certificate of a question, such as
// nimber-domino-5x7.yaml. Different questions get different names: a drawing
// that has no name is told by its frame and a hash of its rows.
func FileName(g schema.Game, q schema.Quantity) string { return names.Stem(g, q) + ".yaml" }

// asks reports whether a claim is about some quantity of some game.
func asks(c schema.Claim, g schema.Game, q schema.Quantity) bool {
	return c.Family == nil && question.Ask(c.Game, c.Quantity) == question.Ask(g, q)
}

// answers reports whether a claim says as much as the options ask for.
func answers(c schema.Claim, o certify.Options) bool {
	asked := question.Value{Range: schema.Range{AtLeast: o.AtLeast, AtMost: o.AtMost}, Density: o.Density}
	return question.ValueOf(c).Gives(asked) || asked.IsZero() && o.Witness != nil || c.Quantity == schema.Recurrence
}
