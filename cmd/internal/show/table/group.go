package table

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/question/names"
	"github.com/cramcert/cramcert/internal/read/claims"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// Group cuts the claims of a list into tables. An entry with ranges makes one, together with any that
// differ from it only in their parameters' values. The entries of one claim each follow, as Gather has them.
func Group(all []claims.Claim) [][]claims.Claim {
	var singles []claims.Claim
	var ranged [][]claims.Claim
	index := map[string]int{}
	for _, entry := range claims.ByEntry(all) {
		key := frameOf(entry)
		i, seen := index[key]
		switch {
		case seen:
			ranged[i] = append(ranged[i], entry...)
			slices.SortStableFunc(ranged[i], byParameters)
			ranged[i] = slices.CompactFunc(ranged[i], func(a, b claims.Claim) bool { return slices.Equal(a.Labels, b.Labels) })
		case len(entry) > 1:
			index[key], ranged = len(ranged), append(ranged, entry)
		default:
			singles = append(singles, entry...)
		}
	}
	return append(ranged, Gather(singles)...)
}

// frameOf is a text that entries share if they have the same axes, and the same labels but for parameters.
func frameOf(entry []claims.Claim) string {
	labels := slices.Concat(seq.Map(entry, func(c claims.Claim) []claims.Label { return c.Labels })...)
	for i, l := range labels {
		if isParameter(l.Axis) {
			labels[i].Value = ""
		}
	}
	return fmt.Sprintf("%q", seq.Distinct(labels, func(l claims.Label) claims.Label { return l }))
}

func byParameters(a, b claims.Claim) int {
	return slices.CompareFunc(a.Labels, b.Labels, func(a, b claims.Label) int {
		if isParameter(a.Axis) {
			return cmp.Compare(number(a.Value), number(b.Value))
		}
		return cmp.Compare(a.Value, b.Value)
	})
}

// Gather labels claims that come from no ranges. They make one table if that is well filled. If not, each
// piece with its rules and quantity gets a table, and those with too few claims for one share the last.
// Densities, which have no board, follow in a table of their own.
func Gather(all []claims.Claim) (groups [][]claims.Claim) {
	const least = 3
	if len(all) == 0 {
		return nil
	}
	isDensity := func(c claims.Claim) bool { return c.Quantity == schema.Density }
	if densities := seq.Filter(all, isDensity); densities != nil {
		Label(densities)
		return append(Gather(slices.DeleteFunc(slices.Clone(all), isDensity)), densities)
	}
	if Label(all); isFilled(all) {
		return [][]claims.Claim{all}
	}
	var rest []claims.Claim
	for _, group := range seq.Group(all, func(c claims.Claim) string {
		return fmt.Sprint(names.SetName(c.Game), question.RuleWords(c.Game), question.CountedWords(c.Game.Counted), c.Quantity)
	}) {
		if len(group) < least {
			rest = append(rest, group...)
		} else {
			groups = append(groups, group)
		}
	}
	if rest != nil {
		groups = append(groups, rest)
	}
	for _, group := range groups {
		if Label(group); !isFilled(group) {
			label(group, false)
		}
	}
	return groups
}

// isFilled reports whether claims would fill over half of one table.
func isFilled(all []claims.Claim) bool {
	t, err := Arrange(CellsOf(all), "")
	return err == nil && 2*len(all) > len(t.rows)*len(t.columns) && len(t.rowAxes) <= 2
}

// CellsOf returns a cell without a value for each claim.
func CellsOf(all []claims.Claim) []Cell {
	return seq.Map(all, func(c claims.Claim) Cell { return Cell{Labels: c.Labels, Game: c.Game, Quantity: c.Quantity} })
}

// ArrangeAll lays out several tables, with the given columns in those that have that axis.
func ArrangeAll(groups [][]Cell, columns string) (tables []*Table, err error) {
	defer mistake.Catch(&err)
	anywhere := slices.ContainsFunc(groups, func(cells []Cell) bool { return cells[0].on(columns) != "" })
	for _, cells := range groups {
		axis := columns
		if anywhere && cells[0].on(columns) == "" {
			axis = ""
		}
		tables = append(tables, mistake.Must(Arrange(cells, axis)))
	}
	return tables, nil
}
