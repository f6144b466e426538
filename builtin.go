package cramcert

import (
	"cmp"
	"embed"
	"io"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/store/shelf"
	"github.com/cramcert/cramcert/schema"
)

//go:embed certificates/theorems/*.yaml* certificates/densities/*.yaml* certificates/paper/*.yaml
var embedded embed.FS

// Certificates holds the built-in certificates, in the folders
// certificates/theorems, certificates/densities and certificates/paper.
func Certificates() fs.FS { return embedded }

// Theorem is the certificate of a family, or of a density. Its name is that of its file, without
// the extension.
type Theorem struct {
	Name        string
	Certificate *schema.Certificate
}

// Theorems lists the built-in theorems, the paper's first, and the large ones and the densities last.
// They are not trusted: a certificate that uses one holds its whole proof. Their
// certificates are shared, and must not be changed.
func Theorems() []Theorem {
	var theorems []Theorem
	for _, b := range slices.Concat(builtins(), densities()) {
		if c, err := mistake.Try(b.whole); err == nil {
			theorems = append(theorems, Theorem{b.Name, c})
		}
	}
	return theorems
}

// TheoremClaims is Theorems without the proofs, some of which take long to read.
// Replay takes these too, and reads a proof if it needs one.
func TheoremClaims() []Theorem { return claimsOf(slices.Concat(builtins(), densities())) }

// FamilyClaims is TheoremClaims without the densities, whose files it does not open.
func FamilyClaims() []Theorem { return claimsOf(builtins()) }

func claimsOf(all []*builtin) []Theorem {
	return seq.Map(all, func(b *builtin) Theorem { return b.Theorem })
}

// builtin is a built-in theorem, whose proof is read when it is first needed.
type builtin struct {
	Theorem // with its claim alone
	large   bool
	size    int64                              // of its file
	whole   func() *schema.Certificate         // a file that cannot be read is a mistake
	read    atomic.Pointer[schema.Certificate] // what whole has returned, if it was called
}

func (b *builtin) isFormula() bool {
	return question.IsPacking(b.Certificate.Claim.Quantity) && b.Certificate.Claim.Family.Rows != nil
}

// isPeriod reports whether it gives the nimbers of a strip, of which each needs the whole table to verify.
func (b *builtin) isPeriod() bool {
	return b.Certificate.Claim.Quantity == schema.Nimber && len(b.Certificate.Claim.Family.For) == 1
}

// largeProof is the size of text above which a theorem takes more than a moment to verify.
const largeProof = 64 << 10

const (
	theoremFiles = "certificates/theorems/*"
	densityFiles = "certificates/densities/*"
	formulaFiles = "certificates/results/formulas/*"
)

var (
	builtins  = sync.OnceValue(func() []*builtin { return theoremsIn(embedded, theoremFiles) })
	densities = sync.OnceValue(func() []*builtin { return theoremsIn(embedded, densityFiles) })
)

// theoremsIn opens only the files that are new to the index, which a test holds against all of them.
func theoremsIn(folder fs.FS, pattern string) (all []*builtin) {
	files, _ := fs.Glob(folder, pattern) // the pattern is well formed
	for _, file := range files {
		info, err := fs.Stat(folder, file)
		size, stated := indexed(file)
		if err == nil && info.Size() != size {
			stated, err = shelf.Stated(folder, file)
		}
		if err != nil { // it is left out, so that this program can write it again
			continue
		}
		b := &builtin{Theorem: Theorem{family.Name(file), &schema.Certificate{Claim: stated}}, size: info.Size()}
		b.large = b.size > largeProof || strings.HasSuffix(file, ".gz") || stated.Quantity == schema.Density
		b.whole = sync.OnceValue(func() (c *schema.Certificate) {
			defer mistake.In("reading the theorem %s", b.Name)
			mistake.Check(shelf.ReadText(folder, file, func(text io.Reader) (err error) { c, err = schema.Read(text); return err }))
			b.read.Store(c)
			return c
		})
		all = append(all, b)
	}
	rank := func(b *builtin) int {
		switch {
		case b.large:
			return 2
		case strings.HasPrefix(b.Name, "theorem-") || strings.HasPrefix(b.Name, "corollary-"):
			return 0
		}
		return 1
	}
	slices.SortFunc(all, func(a, b *builtin) int { return cmp.Or(rank(a)-rank(b), cmp.Compare(a.Name, b.Name)) })
	return all
}

// builtinOf returns the built-in theorem that a certificate was handed out for, or nil.
func builtinOf(c *schema.Certificate) *builtin {
	among := builtins
	if c.Claim.Quantity == schema.Density {
		among = densities
	}
	for _, b := range among() {
		if c == b.Certificate || c == b.read.Load() {
			return b
		}
	}
	return nil
}

// builtinFor returns the first built-in theorem that answers a question, or nil if
// there is none, or if one of the options' own does. A small board gets a certificate of its
// own rather than that of a formula or a period, unless a theorem is asked for.
func builtinFor(g schema.Game, q schema.Quantity, options certify.Options) *builtin {
	answers := func(c *schema.Certificate) bool {
		_, ok := family.Instance([]family.Theorem{{Certificate: c}}, question.WithDefaults(g), q, question.Between(options.AtLeast, options.AtMost))
		return ok
	}
	if slices.ContainsFunc(options.Theorems, answers) {
		return nil
	}
	for _, b := range builtins() {
		// The longer a formula's proof, the larger a board must be for the search to be slower.
		cells := max(smallBoard, int(b.size)/32)
		spare := (b.isFormula() || b.isPeriod()) && options.Method != certify.Theorem && g.Board.Width <= cells/g.Board.Height
		if !spare && answers(b.Certificate) {
			return b
		}
	}
	return nil
}

// builtinLemmas returns the formulas for the piece of a game, whose lemmas may bound other boards than their claims have.
func builtinLemmas(g schema.Game, q schema.Quantity) (found []*schema.Certificate) {
	for _, b := range slices.Concat(builtins(), bestBounds()) {
		if b.isFormula() && family.SameRules(b.Certificate.Claim, question.WithDefaults(g), q) {
			found = append(found, b.whole())
		}
	}
	return found
}

//go:embed certificates/results/formulas/*.yaml.gz
var results embed.FS

// bestBounds are the formulas of docs/results.md. They are no theorems of their own, and only lend their lemmas.
var bestBounds = sync.OnceValue(func() []*builtin { return theoremsIn(results, formulaFiles) })

// builtinDensities returns the built-in certificates of a density, stated for its game. A
// proof speaks only of the allowed orientations, so it serves however the pieces are drawn.
func builtinDensities(g schema.Game) (found []*schema.Certificate) {
	for _, b := range densities() {
		if sameDensity(b.Certificate.Claim, g) {
			c := *b.whole()
			c.Claim.Game = question.WithDefaults(g)
			found = append(found, &c)
		}
	}
	return found
}

// sameDensity reports whether a claim is about the density of a game, with the very same orientations.
func sameDensity(c schema.Claim, g schema.Game) bool {
	if c.Quantity != schema.Density || c.Counted.Of != g.Counted.Of || seq.Max(c.AllPieces(), grid.Size) != seq.Max(g.AllPieces(), grid.Size) {
		return false
	}
	stated, asked := grid.Allowed(c.Game), grid.Allowed(g)
	return len(stated) == len(asked) && !slices.ContainsFunc(asked, func(o []grid.Cell) bool { return grid.OrientationOf(stated, o) < 0 })
}

//go:embed go.mod go.sum docs/format.md docs/format docs/referees.md checker/cramcheck.py
//go:embed checker/lean/Cram checker/lean/Cram.lean checker/lean/Audit.lean checker/lean/lean-toolchain checker/lean/lake-manifest.json
//go:embed cmd/cramverify/*.go internal/release/*.go internal/verdict/*.go schema/*.go verify/*.go
//go:embed cmd/checkpage/main.go cmd/checkpage/inspect/*.go cmd/checkpage/web cmd/checkpage/worker cmd/internal/show/look
var source embed.FS

// VerifierSource holds the source of cramverify and of check.html, the module's go.mod and go.sum,
// the other checkers, the specification and the guide for referees,
// at their paths in the repository.
func VerifierSource() fs.FS { return source }
