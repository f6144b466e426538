package patterns

// This file reads packed lemmas: to start from them, and to make them readable.

import (
	"strconv"
	"strings"

	"github.com/cramcert/cramcert/certify/internal/corners"
	"github.com/cramcert/cramcert/certify/internal/game"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
)

// checkpointName is the same for all claims. Lemmas on patterns hold whatever the claim, so any claim may resume from them.
const checkpointName = "patterns"

// learnAll takes in the lemmas of the certificates to reuse, and of the checkpoint.
func (s *search) learnAll(options game.Options) error {
	learnLines := func(lines string) int {
		before := s.proved.Load()
		for _, line := range (schema.Block{Text: lines}).Lines() {
			if stated, _, ok := parse(line); ok { // one that is passed over only costs time
				s.learn(stated)
			}
		}
		return int(s.proved.Load() - before)
	}
	for _, c := range options.Using {
		if proof, ok := c.Proof.(*schema.Patterns); ok {
			for _, stated := range proof.Lemmas {
				s.learn(stated)
			}
			for _, block := range proof.Packed {
				learnLines(block.Text)
			}
		}
	}
	return options.Folder(checkpointName).Load(s.ctx, learnLines)
}

func (s *search) learn(stated schema.PatternLemma) {
	if p, ok := patternOf(stated); ok && stated.Nimber < 1<<14 {
		s.addLemma(p, stated.Nimber)
	}
}

// parse returns what a packed lemma states, and the run of its answers.
func parse(line string) (stated schema.PatternLemma, answers string, ok bool) {
	for _, axis := range []*[]schema.Gap{&stated.Across, &stated.Down} {
		var text string
		text, line, _ = strings.Cut(line, " ")
		for one := range strings.SplitSeq(text, ",") {
			one, open := strings.CutSuffix(one, "+")
			least, err := strconv.ParseUint(one, 10, 16)
			if err != nil {
				return stated, "", false
			}
			*axis = append(*axis, schema.Gap{Least: int(least), Open: open})
		}
	}
	var rest schema.PackedLemma
	if rest.Decode(line, 0) != nil {
		return stated, "", false
	}
	points := emit.Position(&rest)
	stated.Points, stated.Nimber = points.Shape(), rest.Nimber
	return stated, rest.Moves, true
}

// patternOf returns the pattern of a lemma, if it can be held.
func patternOf(stated schema.PatternLemma) (*pattern, bool) {
	p := &pattern{size: [2]int{stated.Points.Width, stated.Points.Height}}
	for axis, list := range [2][]schema.Gap{stated.Across, stated.Down} {
		if p.marks[axis] = len(list); len(list) > mostMarks || p.size[axis] > corners.Most {
			return nil, false
		}
		for i, g := range list {
			if g.Least > mostLeast {
				return nil, false
			}
			if p.gaps[axis][i] = exactly(g.Least); g.Open {
				p.gaps[axis][i] = atLeast(g.Least)
			}
		}
	}
	for _, c := range grid.Cells(stated.Points) {
		p.rows[c.Y] |= 1 << c.X
	}
	return p, true
}

// unpack makes readable lemmas of those that the search wrote.
func unpack(blocks []schema.Block) (lemmas []schema.PatternLemma) {
	for _, block := range blocks {
		for _, line := range block.Lines() {
			l, run, _ := parse(line)
			p, _ := patternOf(l)
			numbers := emit.Numbers(run)
			l.Options = make([]schema.Answer, l.Nimber)
			for j := range l.Options {
				l.Options[j], numbers = emit.DecodeAnswer(numbers, p.marks[0], p.size)
			}
			for _, move := range p.moves() {
				after, reply := *p, schema.PatternReply{Move: move}
				after.play(move, false)
				if reply.Answer, numbers = emit.DecodeAnswer(numbers, after.marks[0], after.size); reply.Answer != (schema.Answer{}) {
					l.Replies = append(l.Replies, reply)
				}
			}
			lemmas = append(lemmas, l)
		}
	}
	return lemmas
}

func axisOf(c *schema.GapCases) int {
	if c.Down {
		return 1
	}
	return 0
}
