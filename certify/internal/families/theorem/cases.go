package theorem

// This file divides a family into cases: by its rows, and then by the parities of the board's sides.

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/algebra/arith"
	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// ProveCases proves a family that was not proved as a whole, with a function that proves one case. If a case fails
// with an *UnprovedError, the error is the failure of the whole, which then tells what is wrong with that case.
func ProveCases(ctx context.Context, whole *family.UnprovedError, prove func(*family.Claim) (schema.Proof, error)) (_ *schema.Certificate, err error) {
	defer mistake.Catch(&err)
	s := &splitter{prover: prover{whole.Claim}, ctx: ctx, whole: whole, prove: prove}
	proof := &schema.Cases{Example: mistake.Must(Example(ctx, s.Claim))}
	var parities []string
	if !question.IsPacking(s.Quantity) { // they decide which reply map serves
		parities = []string{fmt.Sprintf("%s = %s (mod 2)", s.Board.W, s.Piece.W), fmt.Sprintf("%s = %s (mod 2)", s.Board.H, s.Piece.H)}
	}
	left := [][]string{nil} // where no earlier row applies
	for i := range s.Rows {
		var own []string
		if s.Family.Rows != nil {
			own = s.Family.Rows[i].If
		}
		for _, conditions := range s.meeting(left, [][]string{own}) {
			s.add(schema.Subfamily{If: conditions, Row: i + 1}, parities)
		}
		left = s.meeting(left, opposites(own))
	}
	proof.Cases = s.cases
	var broken *obligation
	if proof.Obligations, broken = attempt(ctx, s.caseObligations(s.cases)); broken != nil {
		return nil, fmt.Errorf("the cases fail the obligation %q", broken.name)
	}
	return &schema.Certificate{Claim: s.Claim.Claim, Proof: proof}, nil
}

// splitter collects the cases that are proved, and raises a mistake at the first that is not.
type splitter struct {
	prover
	ctx   context.Context
	whole *family.UnprovedError
	prove func(*family.Claim) (schema.Proof, error)
	cases []schema.Subfamily
}

// add proves a case or, failing that, its parts by some further conditions.
func (s *splitter) add(part schema.Subfamily, further []string) {
	claim := mistake.Must(family.ParseClaim(s.Case(part).Claim))
	var err error = s.whole
	if part.If != nil || claim.Quantity != s.Quantity || len(s.Rows) > 1 { // or else it is the whole
		part.Proof, err = s.prove(claim)
	}
	failure, unproved := errors.AsType[*family.UnprovedError](err)
	if !unproved {
		mistake.Check(err)
		s.cases = append(s.cases, part)
		s.checkCount(len(s.cases))
		return
	}
	if failure.False != nil {
		s.whole.False, s.whole.Evidence = new(mistake.Must(s.Member(failure.False.Values))), failure.Evidence
		mistake.Check(s.whole)
	}
	for i, condition := range further {
		if halves := s.meeting([][]string{part.If}, append([][]string{{condition}}, opposites([]string{condition})...)); len(halves) > 1 {
			for _, part.If = range halves {
				s.add(part, further[i+1:])
			}
			return
		}
	}
	if len(s.Rows) > 1 || s.whole.Beyond == "" && s.whole.Breaks == nil {
		s.whole.Beyond = strings.TrimPrefix(fmt.Sprintf("where %s, %v", strings.Join(part.If, " and "), failure), "where , ")
	}
	mistake.Check(s.whole)
}

func (s *splitter) checkCount(cases int) {
	if cases > limit.FamilyList {
		s.whole.Beyond = fmt.Sprintf("a proof by cases would need more than %d", limit.FamilyList)
		mistake.Check(s.whole)
	}
}

// meeting returns each list of conditions joined with each of some others, where a member meets both, without those that can be spared.
func (s *splitter) meeting(some, others [][]string) (joined [][]string) {
	empty := func(clauses ...[]arith.Clause) bool {
		return mistake.Must(arith.Solve(s.ctx, append(all(s.Where), slices.Concat(clauses...)...))).Solution == nil
	}
	for _, a := range some {
		for _, b := range others {
			both := mistake.Must(family.ParseConditions(slices.Concat(a, b)...))
			if empty(all(both.Atoms)) {
				continue
			}
			needed := Minimal(both.Texts, func(fewer []string) bool { return empty(all(atomsOf(fewer)), not(both.Atoms)) })
			joined = append(joined, append([]string(nil), needed...))
			s.checkCount(len(joined))
		}
	}
	return joined
}

func atomsOf(texts []string) []expr.Form { return mistake.Must(family.ParseConditions(texts...)).Atoms }

var oppositeRelations = map[string][]string{"<": {">="}, "<=": {">"}, ">": {"<="}, ">=": {"<"}, "=": {"<", ">"}}

// opposites returns lists of conditions, of which exactly one holds where some conditions do not all hold.
func opposites(texts []string) (lists [][]string) {
	var held []expr.Condition
	for _, c := range mistake.Must(expr.ParseConditions(texts...)) {
		relations := oppositeRelations[c.Relation]
		if c.Modulus != nil {
			relations = []string{map[string]string{"=": "!=", "!=": "="}[c.Relation]}
		}
		for _, relation := range relations {
			opposite := c
			opposite.Relation = relation
			lists = append(lists, mistake.Must(family.LinearConditions(append(slices.Clip(held), opposite))).Texts)
		}
		held = append(held, c)
	}
	return lists
}

func (c prover) caseObligations(cases []schema.Subfamily) []obligation {
	d := &deriver{prover: c}
	d.add("cover", "", nil, seq.Map(cases, func(part schema.Subfamily) arith.Clause { return arith.NotAll(atomsOf(part.If)...) }))
	for i, part := range cases {
		for j, row := range c.Rows[:min(max(part.Row, 0), len(c.Rows)-1)] {
			wrong := all(row.If)
			if j+1 == part.Row {
				wrong = not(row.If)
			}
			d.add(fmt.Sprint("case ", i+1, " row ", j+1), "", nil, all(atomsOf(part.If)), wrong)
		}
	}
	return d.found
}
