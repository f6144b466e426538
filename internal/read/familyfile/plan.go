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
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/read/input"
	"github.com/cramcert/cramcert/internal/read/loose"
	"github.com/cramcert/cramcert/schema"
)

// strategyNames gives, for each name that a user may write, the start of the
// names of the strategies that it stands for.
var strategyNames = map[string]string{
	"mirror": "mirror", "mirroring": "mirror", "reflection": "mirror", "shift": "shift",
	"rotation": "half-turn", "rotational-symmetry": "half-turn", "halfturn": "half-turn",
}

var centerishNames = []string{"centerish", "centreish", "center", "centre"}

// refuse returns an error if one of the keys is present.
func refuse(f loose.Fields, why string, keys ...string) error {
	for _, key := range keys {
		if f[key].Value != nil {
			return loose.Errorf(f[key].Value, "%s %s", key, why)
		}
	}
	return nil
}

// readPlans gives a source what the file says of its proof.
func (c reader) readPlans(f loose.Fields, source *family.Source) error {
	if question.IsPacking(c.Quantity) {
		return c.readPacking(f, source)
	}
	if err := cmp.Or(refuse(f, "belongs to a packing or clumsy number, not to an outcome", "witness", "marks"), openStrategy(f)); err != nil {
		return err
	}
	source.Given = f["replies"].Value != nil
	switch oneOutcome := c.Quantity == schema.Outcome && c.Family.Rows == nil; {
	case oneOutcome && c.IsBoxes():
		return c.readStrategy(f, source)
	case oneOutcome:
		return c.readSymmetries(f, source)
	case c.IsBoxes(): // no reply map proves it
		return refuse(f, "goes with one outcome, N or P", "first", "replies")
	}
	return errors.New("for a piece that is no rectangle, or a glued board, a family has one outcome: N, P or ?")
}

// readStrategy reads a first move and replies, and fills in the usual ones for
// whichever is missing.
func (c reader) readStrategy(f loose.Fields, source *family.Source) error {
	firsts, err := c.readFirst(f)
	answers, later := c.readReplies(f["replies"].Value)
	for _, first := range firsts {
		for _, p := range answers {
			if p.First = first; first != nil && first.Turned {
				p.Name = "a turned first move and " + p.Name
			}
			source.Plans = append(source.Plans, p)
		}
	}
	return cmp.Or(err, later)
}

// openStrategy takes the first move out of a strategy that is written as one
// thing: "centerish, then half-turn", or a mapping with first and replies.
func openStrategy(f loose.Fields) error {
	node := f["replies"].Value
	if node == nil {
		return nil
	}
	if node.Kind == yaml.MappingNode {
		for pair := range slices.Chunk(node.Content, 2) {
			if key := loose.Key(pair[0], "reply"); key == "first" || key == "replies" {
				delete(f, "replies")
				return f.AddGiven(node, "first", "replies")
			}
		}
	}
	first, replies, ok := strings.Cut(node.Value, " then ")
	if !ok {
		return nil
	}
	if f["first"].Value != nil {
		return loose.Errorf(node, "first is given twice")
	}
	text := func(value string) loose.Field {
		return loose.Field{Value: &yaml.Node{Kind: yaml.ScalarNode, Value: value, Line: node.Line}}
	}
	f["first"], f["replies"] = text(strings.TrimRight(first, ",; ")), text(strings.TrimPrefix(replies, "the "))
	return nil
}

func (c reader) readFirst(f loose.Fields) ([]*family.Spot, error) {
	var firsts []*family.Spot
	if c.Winner != schema.N {
		firsts = append(firsts, nil)
	}
	if c.Winner != schema.P {
		for _, turned := range c.Lies() {
			firsts = append(firsts, new(c.Centerish(turned)))
		}
	}
	err := use(f["first"].Value, func(text string) error {
		switch none := strings.EqualFold(text, "none"); {
		case none && c.Winner == schema.P:
			return nil
		case none || c.Winner != schema.N:
			return errors.New("a first move is given exactly when the outcome is N")
		}
		first, err := c.readSpot(text, "")
		firsts, c.Family.Centerish = []*family.Spot{&first}, slices.Contains(centerishNames, strings.ToLower(text))
		return err
	})
	return firsts, err
}

// readSpot reads a place, which may use the parameters and some other letters.
func (c reader) readSpot(text, others string) (s family.Spot, err error) {
	text = strings.ToLower(text)
	name, turned := family.CutTurned(text)
	if slices.Contains(centerishNames, name) {
		s = c.Centerish(turned)
	} else if s, err = family.ParseSpot(text); err != nil {
		return s, err
	}
	typed, _ := expr.ParseList(name) // none for a name
	return s, cmp.Or(c.scope.Check(typed...), c.checkTurned(s.Turned), c.checkLetters(letters(s.String()), others))
}

func (c reader) checkTurned(turned bool) error {
	if turned && len(c.Lies()) == 1 {
		return errors.New("this piece is a square or is fixed, so it is never turned")
	}
	return nil
}

// readReplies reads the name of a strategy, one reply to every move, or cases.
func (c reader) readReplies(node *yaml.Node) ([]family.Plan, error) {
	if node == nil {
		return c.Usual(""), nil
	}
	var plans []family.Plan
	if node.Kind == yaml.ScalarNode {
		err := use(node, func(text string) (err error) { plans, err = c.readNamed(text); return err })
		return plans, err
	}
	own := family.Plan{Name: "your replies"}
	for _, item := range loose.Items(node) {
		one, err := c.readCase(item)
		if err != nil {
			return nil, err
		}
		own.Replies = append(own.Replies, one)
	}
	if len(own.Replies) > limit.FamilyList {
		return nil, loose.Errorf(node, "a family has at most %d cases", limit.FamilyList)
	}
	return []family.Plan{own}, nil
}

func (c reader) readNamed(text string) ([]family.Plan, error) {
	if strings.Contains(text, ",") {
		reply, err := c.readSpot(text, "xy")
		return []family.Plan{{Name: "your replies", Replies: []family.Case{{Reply: reply}}}}, err
	}
	name := strings.ToLower(strings.Join(strings.Fields(text), "-"))
	if start, ok := strategyNames[name]; ok {
		return c.Usual(start), nil
	}
	names := family.Strategies()
	name, err := input.Choice(text, names)
	if err != nil {
		return nil, fmt.Errorf("%q is no strategy; use mirror, shift, %s or a list of cases", text, strings.Join(names, ", "))
	}
	return c.Usual(name), nil
}

func (c reader) readCase(node *yaml.Node) (one family.Case, err error) {
	f := loose.Fields{}
	if err := f.AddGiven(node, "if", "turned", "reply"); err != nil {
		return one, err
	}
	if f["reply"].Value == nil {
		return one, loose.Errorf(node, "a case needs a reply, such as \"reply: x, y + u\"")
	}
	if one.When, _, err = c.readConditions(f["if"].Value); err != nil {
		return one, err
	}
	err = cmp.Or(
		loose.At(node, c.checkLetters(letters(one.When.Texts...), "xy")),
		use(f["reply"].Value, func(text string) (err error) { one.Reply, err = c.readSpot(text, "xy"); return err }),
		use(f["turned"].Value, func(text string) (err error) {
			if one.Turned, err = loose.Flag(text); err != nil {
				return err
			}
			return c.checkTurned(one.Turned)
		}),
	)
	return one, err
}

// readPacking reads a witness and marks, and takes whichever is missing from
// the usual grids.
func (c reader) readPacking(f loose.Fields, source *family.Source) error {
	if err := refuse(f, "belongs to an outcome, not to a packing or clumsy number", "first", "replies"); err != nil {
		return err
	}
	if k := c.Range.AtLeast; k == nil || *k > limit.FamilyList || !c.IsBoxes() {
		why := fmt.Sprintf("can be given only for rectangles on the plane, and a constant up to %d; leave it to be found", limit.FamilyList)
		return refuse(f, why, "witness", "marks")
	}
	witness, err := c.readSpots(f["witness"].Value)
	marks, later := c.readSpots(f["marks"].Value)
	switch {
	case err != nil || later != nil:
		return cmp.Or(err, later)
	case c.Quantity == schema.Packing && slices.ContainsFunc(marks, func(s family.Spot) bool { return s.Turned }):
		return loose.Errorf(f["marks"].Value, "the marks of a packing number are cells, and are never turned")
	case witness != nil && marks != nil:
		source.Plans, source.Given = []family.Plan{{Name: "your witness and marks", Witness: witness, Marks: marks}}, true
		return nil
	}
	for _, p := range c.Grids(*c.Range.AtLeast) {
		if witness != nil {
			p.Witness, p.Name = witness, "your witness and the marks of "+p.Name
		} else if marks != nil {
			p.Marks, p.Name = marks, "your marks and the witness of "+p.Name
		}
		source.Plans = append(source.Plans, p)
	}
	return nil
}

func (c reader) readSpots(node *yaml.Node) ([]family.Spot, error) {
	var spots []family.Spot
	for _, item := range loose.Items(node) {
		err := use(item, func(text string) error {
			s, err := c.readSpot(text, "")
			spots = append(spots, s)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	if k := *c.Range.AtLeast; node != nil && len(spots) != k {
		return nil, loose.Errorf(node, "the %s number %d needs that many places here, not %d", c.Quantity, k, len(spots))
	}
	return spots, nil
}
