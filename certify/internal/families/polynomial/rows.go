package polynomial

// This file finds the rows of a family whose value is open, and keeps them few.

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/algebra/rational"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// block is some classes that have one formula. A parameter has a range of constants, or is free within a residue.
type block struct {
	low, high expr.Values // of those that have a range
	residues  expr.Values // of the others
	formula   rational.Polynomial
	needed    bool // later rows do not give its count
}

// find gives the claim its rows. It starts from the classes in which most parameters move, and puts
// before their rows only those that differ from them.
func (p *prover) find() {
	classes := slices.Collect(p.each())
	for _, c := range classes { // so that finer classes are asked for before anything is counted
		p.boards(c.width, c.height)
	}
	var rows []block
	for moving := len(p.Family.For); moving >= 0; moving-- {
		var blocks []block
		for _, c := range seq.Filter(classes, func(c class) bool { return len(c.moving()) == moving }) {
			b := p.blockOf(c)
			i := slices.IndexFunc(rows, func(row block) bool { return row.holds(b, p.classes.Period) })
			if b.needed = i < 0 || !rows[i].formula.Substitute(rational.Numbers(b.low)).Equal(b.formula); rows == nil {
				rows = []block{{formula: b.formula}}
			} else {
				blocks = append(blocks, b)
			}
		}
		slices.Reverse(blocks)
		for _, name := range p.Family.For {
			blocks = joined(blocks, name)
		}
		rows = append(seq.Filter(blocks, func(b block) bool { return b.needed }), rows...)
	}
	least := expr.Values{}
	for _, name := range p.Family.For {
		least[name] = slices.Min(seq.Map(classes, func(c class) int { return c.Values[name][""] }))
	}
	p.Claim = mistake.Must(p.WithRows(seq.Map(rows, func(b block) schema.Row { return p.row(b, least) })))
}

// blockOf returns the count in a class, as a polynomial in the parameters that move there.
func (p *prover) blockOf(c class) block {
	b, back := block{low: expr.Values{}, residues: expr.Values{}}, map[string]rational.Polynomial{}
	for name, value := range c.Values {
		if value.IsNumber() {
			b.low[name] = value[""]
		} else {
			b.residues[name], back[name] = value[""], rational.Letter(name).Minus(rational.Number(value[""])).Over(value[name])
		}
	}
	b.high, b.formula = maps.Clone(b.low), p.on(c.width, c.height).Substitute(back)
	return b
}

// holds reports whether the conditions of a block hold throughout the block of one class.
func (b block) holds(one block, period int) bool {
	for name, low := range b.low {
		if value, constant := one.low[name]; !constant || value < low || value > b.high[name] {
			return false
		}
	}
	for name, residue := range b.residues {
		if (one.low[name]+one.residues[name]-residue)%period != 0 {
			return false
		}
	}
	return true
}

// joined merges the blocks that have one formula and are neighbours along a parameter. Each comes before those above it.
func joined(blocks []block, name string) (all []block) {
	for _, b := range blocks {
		i := slices.IndexFunc(all, func(a block) bool {
			low, high := maps.Clone(a.low), maps.Clone(a.high)
			low[name], high[name] = a.high[name]+1, b.high[name]
			return maps.Equal(a.residues, b.residues) && maps.Equal(low, b.low) && maps.Equal(high, b.high) && a.formula.Equal(b.formula)
		})
		if i < 0 {
			all = append(all, b)
		} else {
			all[i].high, all[i].needed = b.high, all[i].needed || b.needed
		}
	}
	return all
}

var (
	errLong    = errors.New("the formula has longer numbers or more terms than a certificate takes")
	longNumber = regexp.MustCompile(`\d{19}`)
)

// row writes a block. A range need not say that it starts at the least value of its parameter.
func (p *prover) row(b block, least expr.Values) schema.Row {
	const longest = 1000 // characters in a formula
	text := b.formula.String()
	if len(text) > longest || longNumber.MatchString(text) {
		mistake.Check(errLong)
	}
	row := schema.Row{AtLeast: text, AtMost: text}
	for _, name := range p.Family.For {
		low, ranged := b.low[name]
		switch residue, free := b.residues[name]; {
		case free && p.classes.Period > 1:
			row.If = append(row.If, fmt.Sprintf("%s = %d (mod %d)", name, residue%p.classes.Period, p.classes.Period))
		case !ranged:
		case low == b.high[name]:
			row.If = append(row.If, fmt.Sprint(name, " = ", low))
		case low > least[name]:
			row.If = append(row.If, fmt.Sprint(name, " >= ", low))
			fallthrough
		default:
			row.If = append(row.If, fmt.Sprint(name, " <= ", b.high[name]))
		}
	}
	return row
}
