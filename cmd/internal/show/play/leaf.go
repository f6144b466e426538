package play

import (
	"cmp"
	"strconv"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/schema"
)

// leafAt returns the leaf that some values reach, with its sizes worked out. If
// transposed, its axes are exchanged.
func leafAt(n *schema.Node, values expr.Values, transposed bool) (*schema.Node, error) {
	for n.If != "" {
		ok, err := holds(n.If, values)
		if err != nil {
			return nil, err
		}
		if ok {
			n = n.Then
		} else {
			n = n.Else
		}
	}
	across, errAcross := spanAt(n.Across, values)
	down, errDown := spanAt(n.Down, values)
	if transposed {
		across, down = down, across
	}
	return &schema.Node{Across: across, Down: down}, cmp.Or(errAcross, errDown)
}

func spanAt(s *schema.Span, values expr.Values) (*schema.Span, error) {
	if s == nil {
		return nil, nil
	}
	worked := *s
	worked.Sizes = nil
	for _, text := range s.Sizes {
		e, err := expr.Parse(text)
		if err != nil {
			return nil, err
		}
		size, err := e.Eval(values)
		if err != nil {
			return nil, err
		}
		worked.Sizes = append(worked.Sizes, strconv.Itoa(size))
	}
	return &worked, nil
}

// Leaves counts the leaves below a node, and the obligations of all its nodes.
func Leaves(n *schema.Node) (leaves, obligations int) {
	switch {
	case n.Never != nil:
		return 0, 1
	case n.If == "":
		return 1, len(n.Obligations)
	}
	leaves, obligations = Leaves(n.Then)
	moreLeaves, moreObligations := Leaves(n.Else)
	return leaves + moreLeaves, obligations + moreObligations
}
