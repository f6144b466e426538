// Package familyfile reads family files, as docs/families.md describes them.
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
	c := reader{&family.Claim{Claim: schema.Claim{Family: new(schema.Family)}}, scopeOf(f)}
	if err := c.readClaim(f); err != nil {
		return nil, err
	}
	live, void := family.Live(c.Claim.Claim)
	if void != nil {
		if c.Claim, err = family.ParseClaim(live); err != nil {
			return nil, err
		}
	}
	readPlans := c.readPacking
	if !question.IsPacking(c.Quantity) && c.IsBoxes() {
		readPlans = c.readStrategy
	} else if !question.IsPacking(c.Quantity) {
		readPlans = c.readSymmetries
	}
	source, err := readPlans(f)
	if err != nil {
		return nil, err
	}
	source.IsCertificate, source.Void = f["example"].Value != nil, void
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

// scopeOf returns where a family applies. Mistakes are left for readParameters.
func scopeOf(f loose.Fields) expr.Scope {
	scope := expr.Scope{Certificate: f["cramcert"].Value != nil}
	ranges, _ := readRanges(f["for"].Value)
	for _, r := range ranges {
		conditions, _ := r.Conditions()
		scope = scope.With(conditions...)
	}
	_ = loose.Conditions(f["where"].Value, func(lines []string) error {
		conditions, err := expr.ParseConditions(strings.Join(lines, " and "))
		scope = scope.With(conditions...)
		return err
	})
	return scope
}

// size reads a size as it was typed.
func (c reader) size(text string) (family.Size, error) {
	size, err := family.ParseSize(text)
	return size, cmp.Or(c.scope.CheckSize(text), err)
}

// conditions reads lines of conditions as they were typed.
func (c reader) conditions(lines ...string) (family.Conditions, error) {
	for _, line := range lines {
		typed, _ := expr.ParseConditions(line) // a mistake is met again below
		if err := c.scope.With(typed...).CheckConditions(typed...); err != nil {
			return nil, err
		}
	}
	return family.ParseConditions(lines...)
}

func (c reader) readClaim(f loose.Fields) error {
	c.Orientation, c.Topology = schema.Free, schema.Plane
	if f["piece"].Value == nil || f["board"].Value == nil {
		return errors.New("a family needs a piece and a board, such as \"piece: u x u\" and \"board: n x n\"")
	}
	err := cmp.Or(
		use(f["piece"].Value, c.readPiece),
		use(f["board"].Value, func(text string) (err error) { c.Board, err = c.size(text); return err }),
		use(f["orientation"].Value, func(text string) (err error) {
			c.Orientation, err = input.Choice(text, question.Orientations)
			return err
		}),
		use(f["topology"].Value, func(text string) (err error) {
			c.Topology, err = input.Choice(text, question.Topologies)
			return err
		}),
		c.readValue(f),
	)
	if err != nil {
		return err
	}
	if grid.GluingOf(c.Topology).Flipped && c.Orientation != schema.Free {
		return loose.Errorf(f["topology"].Value, "%s needs orientation free, since the seam flips a piece", c.Topology)
	}
	c.Family.Board = c.Board.String()
	if !c.IsDrawn() {
		c.Family.Piece = c.Piece.String()
	}
	if err := c.readParameters(f); err != nil {
		return err
	}
	if !question.IsPacking(c.Quantity) || family.FormulaRows(c.Claim.Claim) == nil {
		return nil
	}
	parsed, err := family.ParseClaim(c.Claim.Claim)
	if err == nil {
		c.Rows = parsed.Rows
	}
	return err
}

// readPiece reads a size, a name or a drawing.
func (c reader) readPiece(text string) (err error) {
	if c.Piece, err = c.size(text); err == nil || errors.Is(err, expr.ErrTwoReadings) {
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
	c.Piece = family.Size{W: expr.Constant(piece.Width), H: expr.Constant(piece.Height)}
	if !family.IsRectangle(piece) {
		c.Game.Piece = piece
	}
	return nil
}

func (c reader) readValue(f loose.Fields) error {
	given := slices.DeleteFunc(slices.Clone(question.Quantities), func(q schema.Quantity) bool { return f[string(q)].Value == nil })
	if len(given) != 1 {
		return errors.New("a family states exactly one of outcome, nimber, packing and clumsy, such as \"outcome: N\"")
	}
	c.Quantity = given[0]
	switch node := f[string(c.Quantity)].Value; {
	case node.Kind == yaml.ScalarNode && loose.IsUnknown(node.Value):
		return nil
	case question.IsPacking(c.Quantity):
		return c.readFormulas(node)
	default:
		return c.readGameValue(node)
	}
}

// readParameters reads for and where. Without for, every letter is a parameter.
func (c reader) readParameters(f loose.Fields) error {
	ranges, err := readRanges(f["for"].Value)
	if err != nil {
		return err
	}
	var where family.Conditions
	for _, r := range ranges {
		if r.Name == "y" || slices.Contains(c.Family.For, r.Name) {
			return loose.Errorf(f["for"].Value, "%s is taken; the parameters are different letters, other than x and y", r.Name)
		}
		c.Family.For = append(c.Family.For, r.Name)
		bounds, err := r.Conditions()
		if err = cmp.Or(err, c.scope.Check(r.Exprs()...)); err != nil {
			return loose.At(f["for"].Value, err)
		}
		linear, err := family.LinearConditions(bounds)
		if err != nil {
			return loose.At(f["for"].Value, err)
		}
		where = append(where, linear...)
	}
	stated, err := c.readConditions(f["where"].Value)
	if err != nil {
		return err
	}
	where = append(where, stated...)
	c.Where, c.Family.Where = where.Atoms(), where.Texts()
	used := letters(append([]string{c.Piece.W.String(), c.Piece.H.String(), c.Board.W.String(), c.Board.H.String()}, c.Family.Where...)...)
	if f["for"].Value == nil {
		c.Family.For = slices.DeleteFunc(slices.Clone(used), func(l string) bool { return l == "x" || l == "y" })
	}
	return c.checkLetters(append(used, letters(rowTexts(c.Family.Rows)...)...), "")
}

func readRanges(node *yaml.Node) ([]expr.Range, error) {
	texts, err := loose.Ranges(node)
	if err != nil || len(texts) == 0 {
		return nil, err
	}
	ranges, err := expr.ParseRanges(strings.Join(texts, ", "))
	if err != nil {
		return nil, loose.Errorf(node, "%v; conditions go under where", err)
	}
	return ranges, nil
}

// letters lists the letters in texts of the strict grammar, in order of appearance.
func letters(texts ...string) []string {
	var found []string
	joined := strings.NewReplacer("(mod ", "(", ", turned", "").Replace(strings.Join(texts, ";"))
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

func (c reader) readConditions(node *yaml.Node) (all family.Conditions, err error) {
	err = loose.Conditions(node, func(lines []string) error {
		parsed, err := c.conditions(lines...)
		all = append(all, parsed...)
		return err
	})
	return all, err
}
