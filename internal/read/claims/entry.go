package claims

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cramcert/cramcert/internal/question/names"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/read/input"
	"github.com/cramcert/cramcert/schema"
)

// Entry stands for a claim for each choice of one of its pieces, boards,
// rules, of values for its parameters, and of a quantity.
// Its texts are as they were typed.
type Entry struct {
	Pieces, Boards []string
	Cell           string // the mark of the boards' cells, if it is named
	Rules          question.Choices
	For, Where     []string
	After          []string
	Quantities     []schema.Quantity
	Of             []schema.Kind // what the counts among the quantities count
	Size           string        // an expression for the number of pieces in those packings; any if empty
	Name           string        // of the certificates, with {expressions}; made from the claim if empty
}

// member is an entry's claim before the quantity is chosen.
type member struct {
	game   schema.Game
	labels []Label
	values expr.Values
	drawn  int // its share of mostDrawn
}

// Expand lists the claims of an entry. What comes first in Entry changes slowest.
func (e Entry) Expand(shapes input.Reader) ([]Claim, error) {
	members, err := e.members(shapes)
	if err != nil {
		return nil, err
	}
	return e.claims(members)
}

func (e Entry) members(shapes input.Reader) ([]member, error) {
	parameters, choices, err := e.choices()
	if err != nil {
		return nil, err
	}
	if len(e.Pieces) > Most/max(1, len(e.Boards)) {
		return nil, errTooManyClaims
	}
	rules := e.Rules.Games()
	shapes = shapes.For(rules, e.Rules["orientation"] != nil)
	shapes.Cell = e.Cell
	pieces, err := templates(e.Pieces, pieceKind(shapes), parameters)
	if err != nil {
		return nil, err
	}
	boards, err := templates(e.Boards, boardKind(shapes), parameters)
	if err != nil {
		return nil, err
	}
	if rules, err = e.counting(rules); err != nil {
		return nil, err
	}
	if float64(len(pieces))*float64(len(boards))*float64(len(rules))*float64(len(choices)*len(e.Quantities)) > Most {
		return nil, fmt.Errorf("the ranges give more than %d claims; shorten them", Most)
	}
	var members []member
	var games []schema.Game
	drawn := 0
	for _, piece := range pieces {
		for _, board := range boards {
			for _, g := range rules {
				labels := GameLabels(piece.label, board.label, g)
				if e.Of != nil {
					labels = append(labels, Label{"of", string(g.Counted.Of)})
				}
				if e.Size != "" {
					labels = append(labels, Label{"size", e.Size})
				}
				if len(e.After) > 0 {
					labels = append(labels, Label{"after", strings.Join(e.After, ", then ")})
				}
				for _, values := range choices {
					m := member{game: g, labels: slices.Clone(labels), values: values}
					for _, name := range parameters {
						m.labels = append(m.labels, Label{name, strconv.Itoa(values[name])})
					}
					if err = e.complete(&m, piece, board); err == nil {
						m.drawn, err = e.drawn(m)
					}
					if drawn += m.drawn; drawn > mostDrawn {
						// That the range runs past the largest of a name is the better reason.
						last := choices[len(choices)-1]
						if _, err := board.at(last); err != nil {
							return nil, at(last, err)
						}
						err = errTooMuchDrawn
					}
					if err != nil {
						return nil, at(values, err)
					}
					members, games = append(members, m), append(games, m.game)
				}
			}
		}
	}
	shapes.NoteNoPlacement(games...)
	return members, nil
}

// counting returns each of some games with each kind of packings that the entry counts.
func (e Entry) counting(games []schema.Game) (all []schema.Game, err error) {
	switch counts := slices.Contains(e.Quantities, schema.Count); {
	case !counts && (e.Of != nil || e.Size != ""):
		return nil, errors.New("of and size say what a count counts; ask for the count, or leave them out")
	case e.Of == nil:
		return games, nil
	}
	for _, g := range games {
		for _, g.Counted.Of = range e.Of {
			all = append(all, g)
		}
	}
	return all, nil
}

// complete gives a member's game what depends on its parameters.
func (e Entry) complete(m *member, piece, board template) error {
	pieces, err := piece.at(m.values)
	if err != nil {
		return err
	}
	boards, err := board.at(m.values)
	if err != nil {
		return err
	}
	m.game = question.WithPieces(m.game, pieces)
	m.game.Board = boards[0]
	size, err := expr.ParseEnds(e.Size, "")
	if err == nil {
		m.game.Counted.Size, err = natural(size[0], m.values)
	}
	if err != nil {
		return fmt.Errorf("size: %w", err)
	}
	return nil
}

// GameLabels places a game, given the labels of its piece and its board.
func GameLabels(piece, board string, g schema.Game) []Label {
	play := strings.Join(question.Play(g), ", ")
	return []Label{
		{"piece", piece}, {"board", board},
		{"orientation", string(g.Orientation)}, {"topology", string(g.Topology)}, {"play", cmp.Or(play, "normal")},
	}
}

// ByEntry cuts claims into those of each entry, which their labels place.
func ByEntry(all []Claim) (entries [][]Claim) {
	for i, c := range all {
		if i == 0 || c.entry != all[i-1].entry {
			entries = append(entries, nil)
		}
		entries[len(entries)-1] = append(entries[len(entries)-1], c)
	}
	return entries
}

// choices returns the parameters, and the values of them that meet the conditions.
func (e Entry) choices() (parameters []string, choices []expr.Values, err error) {
	ranges, err := expr.ParseRanges(e.For...)
	if err != nil {
		return nil, nil, fmt.Errorf("for: %w", err)
	}
	where, err := expr.ParseConditions(e.Where...)
	if err != nil {
		return nil, nil, fmt.Errorf("where: %w", err)
	}
	for _, r := range ranges {
		parameters = append(parameters, r.Name)
	}
	if choices, err = expr.Enumerate(ranges, where, Most); err == nil && len(choices) == 0 {
		err = errors.New("no values lie in the ranges and meet the conditions, so nothing is claimed; widen them")
	}
	return parameters, choices, err
}

// claims returns a claim for each member and, within it, for each quantity.
func (e Entry) claims(members []member) ([]Claim, error) {
	var all []Claim
	for _, m := range members {
		for _, q := range e.Quantities {
			c, err := e.claim(m, q)
			if err != nil {
				return nil, at(m.values, err)
			}
			all = append(all, c)
		}
	}
	return all, nil
}

func (e Entry) claim(m member, q schema.Quantity) (Claim, error) {
	c := Claim{Quantity: q, Named: e.Name != "", Labels: append(slices.Clip(m.labels), Label{"quantity", string(q)})}
	if q != schema.Count {
		m.game.Counted = schema.Counted{}
	}
	_, err := question.Checked(m.game, q)
	if err != nil {
		return c, err
	}
	moves := make([]string, len(e.After))
	for i, move := range e.After {
		if moves[i], err = fill(move, c.Labels, m.values); err != nil {
			return c, err
		}
	}
	if c.Game, err = After(m.game, moves); err != nil {
		return c, err
	}
	c.described = describe(m.game, q, moves)
	if e.Name == "" {
		c.Name = defaultName(m.game, c.Game, q, moves)
	} else if c.Name, err = fill(e.Name, c.Labels, m.values); err == nil {
		err = checkName(c.Name)
	}
	return c, err
}

// Single returns the claim that asks for one quantity of one game.
func Single(g schema.Game, q schema.Quantity) Claim {
	return Claim{Game: g, Quantity: q, Name: defaultName(g, g, q, nil), described: describe(g, q, nil)}
}

// SingleAfter is Single for the position after some moves.
func SingleAfter(g schema.Game, q schema.Quantity, moves []string) (Claim, error) {
	return Entry{After: moves}.claim(member{game: g}, q)
}

func defaultName(start, end schema.Game, q schema.Quantity, moves []string) string {
	if len(moves) == 1 && centerishWord().MatchString(moves[0]) {
		return names.Stem(start, q) + "-after-centerish"
	}
	return names.Stem(end, q)
}

var plainName = lazy(`^[\pL\pN_][\pL\pN_ .,+=()-]*$`)

// checkName keeps a certificate inside its folder, and apart from the lists there.
func checkName(name string) error {
	const longest = 200
	if len(name) > longest || !plainName().MatchString(name) || strings.HasSuffix(strings.ToLower(name), "claims") {
		return fmt.Errorf("a certificate cannot be named %q; use letters, digits, - and _, with no folder, and do not end in \"claims\"", name)
	}
	return nil
}

var braces = lazy(`\{[^{}]*\}`)

// fill replaces each {axis} or {expression} in a text with its value.
func fill(text string, labels []Label, values expr.Values) (string, error) {
	var failure error
	filled := braces().ReplaceAllStringFunc(text, func(field string) string {
		field = strings.Trim(field, "{} ")
		if i := slices.IndexFunc(labels, func(l Label) bool { return l.Axis == field }); i >= 0 {
			return labels[i].Value
		}
		n, err := evaluate(field, values)
		if err != nil {
			failure = err
		}
		return strconv.Itoa(n)
	})
	return filled, failure
}

func evaluate(text string, values expr.Values) (int, error) {
	e, err := expr.Parse(text)
	if err != nil {
		return 0, err
	}
	return e.Meant(values)
}

// at says for which values of the parameters something went wrong.
func at(values expr.Values, err error) error {
	if len(values) == 0 {
		return err
	}
	return fmt.Errorf("at %s: %w", values.Format(), err)
}
