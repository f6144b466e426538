package emit

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// RowValue returns the YAML of the value in a row.
func RowValue(r schema.Row) string {
	if r.AtLeast == r.AtMost {
		return scalar(r.Then + r.AtMost)
	}
	var ends []string
	if r.AtLeast != "" {
		ends = append(ends, "at-least: "+inBraces(r.AtLeast))
	}
	if r.AtMost != "" {
		ends = append(ends, "at-most: "+inBraces(r.AtMost))
	}
	return "{" + strings.Join(ends, ", ") + "}"
}

// inBraces is scalar for a text in a mapping on one line, where a comma would end it.
func inBraces(s string) string {
	if strings.Contains(s, ",") {
		return `"` + s + `"`
	}
	return scalar(s)
}

func period(p schema.Period) string { return fmt.Sprintf("from: %d, period: %d", p.From, p.Period) }

func (w *writer) classes(classes map[string]schema.Period) {
	w.line("classes: %s", braces(classes, func(p schema.Period) string { return "{" + period(p) + "}" }))
}

func (w *writer) polynomial(p *schema.Polynomial) {
	w.line("rule: polynomial")
	w.values("example", p.Example)
	w.classes(p.Classes)
	each(w, "recounts", p.Recounts, func(r schema.BoardCount) {
		along := map[bool]string{false: "rows", true: "columns"}[r.Recount.Columns]
		w.line("- {board: %dx%d, count: %s, along: %s, splits: %d}", r.Board.Width, r.Board.Height, r.Count, along, r.Recount.Splits)
	})
}

func (w *writer) stretch(p *schema.Stretch) {
	w.line("rule: stretch")
	w.values("example", p.Example)
	w.classes(p.Classes)
	each(w, "strips", p.Strips, func(l schema.StripLemma) {
		if l.Height > 0 {
			w.line("- {height: %d, %s}", l.Height, period(l.Period))
		} else {
			w.line("- {width: %d, %s}", l.Width, period(l.Period))
		}
	})
	each(w, "stacks", p.Stacks, func(l schema.StackLemma) {
		key := "heights"
		if l.Upright {
			key = "widths"
		}
		overlap := ifSet(" overlap: [%s],", seq.Join(l.Overlap, ", ", strconv.Itoa))
		w.line("- {%s: [%s], weight: %d,%s %s}", key, seq.Join(l.Parts[:], ", ", strconv.Itoa), l.Weight, overlap, period(l.Period))
	})
	mappings(w, "boards", p.Boards, func(l schema.BoardLemma) {
		w.shape("board", l.Board)
		if l.Columns.Period > 0 {
			w.line("columns: {%s}", period(l.Columns))
		}
		if l.Rows.Period > 0 {
			w.line("rows: {%s}", period(l.Rows))
		}
		if l.Numbered() {
			w.line("number: %d", l.Number)
		}
		w.bounds(&schema.Bounds{Witness: l.Witness, Bound: l.Bound})
	})
}

func (w *writer) grid(p *schema.Grid) {
	w.line("rule: grid")
	w.values("example", p.Example)
	axis := func(name string, a schema.Progressions) {
		w.line("%s: {length: %s, witness: %s, marks: %s%s}", name, scalar(a.Length), scalar(a.Witness), scalar(a.Marks), ifGiven(", count: %d", a.Count))
	}
	axis("across", p.Across)
	axis("down", p.Down)
	w.obligations(p.Obligations)
}

func (w *writer) symmetry(p *schema.Symmetry) {
	w.line("rule: symmetry")
	w.values("example", p.Example)
	w.line("across: %s", p.Across)
	w.line("down: %s", p.Down)
	optional(w, "first", p.First)
	w.obligations(p.Obligations)
}

func (w *writer) cases(p *schema.Cases) {
	w.line("rule: cases")
	w.values("example", p.Example)
	mappings(w, "cases", p.Cases, func(c schema.Subfamily) {
		w.texts("if", c.If)
		w.line("row: %d", c.Row)
		w.section("proof", func() { w.proof(c.Proof) })
	})
	w.obligations(p.Obligations)
}

func (w *writer) obligations(obligations []schema.Obligation) {
	each(w, "obligations", obligations, func(o schema.Obligation) { w.tree(o.Name, o.Tree) })
}
