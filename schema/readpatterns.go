package schema

// This file reads the rule patterns, and the nodes that divide a family's boards.

import (
	"strings"

	"gopkg.in/yaml.v3"
)

func (r *reader) patterns(n node) *Patterns {
	n.allow("rule", "example", "boards", "lemmas", "packed")
	p := &Patterns{
		Example: n.required("example").values(),
		Boards:  n.required("boards").boards(),
		Lemmas:  list(n.optional("lemmas"), node.patternLemma),
	}
	r.expect(n.optional("packed"), &p.Packed)
	return p
}

func (n node) boards() *Node {
	if condition := n.optional("if"); condition.present() {
		n.allow("if", "then", "else")
		return &Node{If: condition.formula(), Then: n.required("then").boards(), Else: n.required("else").boards(), Line: n.Line}
	}
	if never := n.optional("never"); never.present() {
		n.allow("never")
		tree := never.tree()
		return &Node{Never: &tree, Line: n.Line}
	}
	n.allow("row", "across", "down", "obligations")
	leaf := &Node{
		Row:         1,
		Across:      n.optional("across").span(),
		Down:        n.optional("down").span(),
		Obligations: n.required("obligations").obligations(),
		Line:        n.Line,
	}
	if row := n.optional("row"); row.present() {
		leaf.Row = row.number()
	}
	if (leaf.Across == nil) != (leaf.Down == nil) {
		fail(ClassMalformed, n.Line, "a leaf has both across and down, or neither")
	}
	return leaf
}

// span returns nil for a missing node.
func (n node) span() *Span {
	if !n.present() {
		return nil
	}
	n.allow("gaps", "sizes", "points", "first")
	s := &Span{
		Gaps:   n.required("gaps").axis(),
		Sizes:  list(n.required("sizes"), node.formula),
		Points: n.required("points").number(),
		First:  n.optional("first").end(),
	}
	if len(s.Sizes) != len(s.Gaps) {
		fail(ClassMalformed, n.Line, "there are %d gaps, and %d sizes", len(s.Gaps), len(s.Sizes))
	}
	if s.Points == 0 || s.First != nil && *s.First >= s.Points {
		fail(ClassMalformed, n.Line, "points must be above 0, and above first")
	}
	return s
}

func (n node) axis() []Gap { return appendGaps(nil, n.text(), n.Line) }

func appendGaps(gaps []Gap, axis string, line int) []Gap {
	for text := range strings.SplitSeq(axis, ",") {
		least, open := strings.CutSuffix(text, "+")
		gaps = append(gaps, Gap{Least: number(least, line), Open: open})
	}
	return gaps
}

func (n node) patternLemma() PatternLemma {
	n.allow("across", "down", "points", "nimber", "options", "replies")
	reply := func(move, answer node) PatternReply { return PatternReply{move.corner(), answer.answer(), move.Line} }
	return PatternLemma{
		Across:  n.required("across").axis(),
		Down:    n.required("down").axis(),
		Points:  n.required("points").shape(),
		Nimber:  n.required("nimber").number(),
		Options: list(n.optional("options"), node.answer),
		Replies: mapping(n.optional("replies"), reply),
		Line:    n.Line,
	}
}

func (n node) answer() Answer {
	if n.Kind == yaml.ScalarNode {
		if n.Value == "none" {
			return Answer{}
		}
		reply := n.corner()
		return Answer{Reply: &reply}
	}
	axis := "across"
	if n.optional("down").present() {
		axis = "down"
	}
	n.allow(axis, "exact", "more")
	return Answer{Cases: &GapCases{
		Down:  axis == "down",
		Gap:   n.required(axis).number(),
		Exact: n.required("exact").answer(),
		More:  n.required("more").answer(),
	}}
}

func (n node) corner() Corner {
	x, y, _ := strings.Cut(n.text(), ",")
	return Corner{place(x, n.Line), place(y, n.Line)}
}

func place(text string, line int) Place {
	sign := strings.IndexAny(text, "+-")
	if sign < 0 {
		return Place{Point: number(text, line)}
	}
	p := Place{Point: number(text[:sign], line), Offset: number(text[sign+1:], line)}
	if p.Offset == 0 {
		fail(ClassMalformed, line, "in the place %s, residues count from 1", text)
	}
	if text[sign] == '-' {
		p.Offset = -p.Offset
	}
	return p
}

// PackedPattern is one packed line of a Patterns proof.
type PackedPattern struct {
	Across, Down []Gap
	Lemma        PackedLemma // its Moves are the options and then the answers
}

// Decode replaces the lemma by the one on the given line of the file.
func (p *PackedPattern) Decode(text string, line int) (err error) {
	defer catch(&err)
	across, text, _ := strings.Cut(text, " ")
	down, text, _ := strings.Cut(text, " ")
	p.Across, p.Down = appendGaps(p.Across[:0], across, line), appendGaps(p.Down[:0], down, line)
	return p.Lemma.Decode(text, line)
}
