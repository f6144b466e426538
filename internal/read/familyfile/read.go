// Package familyfile reads family files, as docs/guides/families.md describes them.
package familyfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/read/input"
	"github.com/cramcert/cramcert/internal/read/loose"
	"github.com/cramcert/cramcert/schema"
)

var (
	claimKeys = []string{"for", "where", "piece", "board", "orientation", "topology", "outcome", "nimber", "packing", "clumsy"}
	planKeys  = []string{"first", "replies", "witness", "marks"}
)

// Parse reads a family file. A family's
// certificate is such a file too, whose obligations are not read.
func Parse(text string) (*family.Source, error) {
	documents, err := loose.Documents(text)
	switch {
	case err != nil:
		return nil, err
	case len(documents) == 0:
		return nil, errors.New("the file is empty; a family needs a piece, a board and an outcome")
	case len(documents) > 1 && !strings.HasPrefix(text, "cramcert:"): // the others of a certificate are its packed lemmas
		return nil, loose.Errorf(documents[1], "a second document starts here; a file holds one family")
	}
	f := loose.Fields{}
	if err := f.AddGiven(documents[0].Content[0], slices.Concat(claimKeys, planKeys, []string{"claim", "proof", "cramcert"})...); err != nil {
		return nil, err
	}
	if f["claim"].Value != nil {
		if err := f.AddGiven(f["claim"].Value, append(slices.Clip(claimKeys), "first")...); err != nil {
			return nil, err
		}
	}
	claimed := f["first"] // a proof spells out the centerish move that its claim names
	if f["proof"].Value != nil && f["cramcert"].Value != nil {
		delete(f, "first")
	}
	if f["proof"].Value != nil {
		if err := f.AddGiven(f["proof"].Value, slices.Concat(planKeys, []string{"rule", "example", "obligations", "boards", "lemmas", "packed", "across", "down", "classes", "strips", "stacks"})...); err != nil {
			return nil, err
		}
	}
	if claimed.Value != nil {
		f["first"] = claimed
	}
	c := &reader{&family.Claim{Claim: schema.Claim{Family: new(schema.Family)}}, expr.Scope{Certificate: f["cramcert"].Value != nil}}
	open, err := c.readClaim(f)
	if err != nil {
		return nil, err
	}
	live, void := family.Live(c.Claim.Claim)
	if c.Claim, err = family.ParseClaim(live); err != nil {
		return nil, err
	} else if open {
		c.Rows = nil
	}
	source := &family.Source{Claim: c.Claim, IsCertificate: f["example"].Value != nil, Void: void}
	if err := c.readPlans(f, source); err != nil {
		return nil, err
	}
	return source, nil
}

// Read reads the family file at a path.
func Read(path string) (*family.Source, error) {
	text, err := input.ReadText(path)
	if err != nil {
		return nil, err
	}
	source, err := Parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return source, nil
}

// reader fills in a claim, and then reads the plans for it.
type reader struct {
	*family.Claim
	scope expr.Scope
}

// size reads a size as it was typed, and writes it as a certificate does.
func (c reader) size(text string) (string, error) {
	size, err := family.ParseSize(text)
	return size.String(), cmp.Or(c.scope.CheckSize(text), err)
}

// readClaim fills in the texts of the claim, and reports whether its value is left to be found.
func (c *reader) readClaim(f loose.Fields) (open bool, err error) {
	c.Orientation, c.Topology = schema.Free, schema.Plane
	if f["piece"].Value == nil || f["board"].Value == nil {
		return false, errors.New("a family needs a piece and a board, such as \"piece: u x u\" and \"board: n x n\"")
	}
	if err := c.readParameters(f); err != nil {
		return false, err
	}
	open, wrongValue := c.readValue(f)
	err = cmp.Or(
		use(f["piece"].Value, c.readPiece),
		use(f["board"].Value, func(text string) (err error) { c.Family.Board, err = c.size(text); return err }),
		choose(f["orientation"].Value, &c.Orientation, question.Orientations),
		choose(f["topology"].Value, &c.Topology, question.Topologies),
		wrongValue,
	)
	if err != nil {
		return false, err
	}
	if grid.GluingOf(c.Topology).Flipped && c.Orientation != schema.Free {
		return false, loose.Errorf(f["topology"].Value, "%s needs orientation free, since the seam flips a piece", c.Topology)
	}
	texts := slices.Concat(strings.Split(c.Family.Piece, " x "), strings.Split(c.Family.Board, " x "), c.Family.Where)
	if f["for"].Value == nil { // every letter is a parameter
		c.Family.For = slices.DeleteFunc(letters(texts...), func(l string) bool { return l == "x" || l == "y" })
	}
	for _, r := range c.Family.Rows {
		texts = append(append(texts, r.If...), r.AtLeast, r.AtMost)
	}
	return open, c.checkLetters(letters(texts...), "")
}

// readParameters reads for and where, which give the scope.
func (c *reader) readParameters(f loose.Fields) error {
	node := f["for"].Value
	texts, err := loose.Ranges(node)
	if err != nil {
		return err
	}
	ranges, err := expr.ParseRanges(texts...)
	if err != nil {
		return loose.Errorf(node, "%v; conditions go under where", err)
	}
	var typed []expr.Expr
	for _, r := range ranges {
		if r.Name == "y" || slices.Contains(c.Family.For, r.Name) {
			return loose.Errorf(node, "%s is taken; the parameters are different letters, other than x and y", r.Name)
		}
		bounds, err := r.Conditions()
		if err != nil {
			return loose.At(node, err)
		}
		c.Family.For, c.scope, typed = append(c.Family.For, r.Name), c.scope.With(bounds...), append(typed, r.Exprs()...)
	}
	bounds, notLinear := family.LinearConditions(c.scope.Where)
	stated, scope, err := c.readConditions(f["where"].Value)
	c.Family.Where, c.scope = slices.Concat(bounds.Texts, stated.Texts), scope
	return cmp.Or(err, loose.At(node, cmp.Or(scope.Check(typed...), notLinear)))
}

// readConditions also returns the scope in which they hold.
func (c reader) readConditions(node *yaml.Node) (family.Conditions, expr.Scope, error) {
	typed, err := loose.ParseConditions(node)
	linear, notLinear := family.LinearConditions(typed)
	return linear, c.scope.With(typed...), loose.At(node, cmp.Or(err, c.scope.CheckConditions(typed...), notLinear))
}

// readPiece reads a size, a name or a drawing.
func (c reader) readPiece(text string) (err error) {
	if c.Family.Piece, err = c.size(text); err == nil || errors.Is(err, expr.ErrTwoReadings) {
		return err
	}
	if set, _ := (input.Reader{}).Set(text); len(set) > 1 {
		return fmt.Errorf("%q is a set of pieces, and a family has one piece", text)
	}
	piece, unknown := input.Reader{}.Piece(strings.ReplaceAll(text, ", ", "\n"))
	if unknown != nil && !strings.ContainsAny(text, " +-") {
		return unknown
	} else if unknown != nil {
		return err
	}
	if c.Family.Piece = fmt.Sprint(piece.Width, " x ", piece.Height); !family.IsRectangle(piece) {
		c.Family.Piece, c.Game.Piece = "", piece
	}
	return nil
}

// letters lists the letters in texts of the strict grammar, in order of appearance.
func letters(texts ...string) []string {
	var found []string
	joined := strings.NewReplacer("(mod ", "(", "min(", "(", "max(", "(", ", turned", "").Replace(strings.Join(texts, ";"))
	for _, r := range joined {
		if 'a' <= r && r <= 'z' && !slices.Contains(found, string(r)) {
			found = append(found, string(r))
		}
	}
	return found
}

// checkLetters refuses a letter that is neither a parameter nor one of the others.
func (c reader) checkLetters(used []string, others string) error {
	for _, letter := range used {
		switch {
		case slices.Contains(c.Family.For, letter) || strings.Contains(others, letter):
		case letter == "x" || letter == "y":
			return fmt.Errorf("%s stands for the move that is answered, and only in replies; use another letter", letter)
		default:
			return fmt.Errorf("%s is no parameter; the parameters are %s", letter, cmp.Or(strings.Join(c.Family.For, ", "), "none"))
		}
	}
	return nil
}

// use passes the text of a node, if there is one, to a function.
func use(node *yaml.Node, read func(string) error) error {
	if node == nil {
		return nil
	}
	text, err := loose.Text(node)
	if err == nil {
		err = read(text)
	}
	return loose.At(node, err)
}

// choose reads one of some words, if there is a node.
func choose[T ~string](node *yaml.Node, word *T, choices []T) error {
	return use(node, func(text string) (err error) { *word, err = input.Choice(text, choices); return err })
}
