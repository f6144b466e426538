package family

import (
	"fmt"

	"github.com/cramcert/cramcert/internal/algebra/expr"
)

// Class is what a claim about a packing or clumsy number says where each parameter is a
// polynomial in unknowns that are at least 0.
type Class struct {
	Width, Height expr.Polynomial
	Ends          [][2]expr.Polynomial // the lower and the upper of each row that may apply; nil if not claimed
}

// ClassError says that a text about some letters is not settled in a class. Finer classes
// may mend it, if it wraps an expr.PeriodError or expr.ErrUnordered.
type ClassError struct {
	Letters []string
	Err     error
}

func (e *ClassError) Error() string { return e.Err.Error() }
func (e *ClassError) Unwrap() error { return e.Err }

// In works the claim out in a class, as far as it can. The result is nil unless the conditions may hold there.
// Strict is as for Judge.
func (c *Claim) In(class expr.Letters, strict func(expr.Condition) bool) (*Class, error) {
	never, _, err := Judge(class, c.Family.Where, strict)
	if never || err != nil {
		return nil, err
	}
	workOut := func(e *expr.Expr) expr.Polynomial {
		if e == nil || err != nil {
			return nil
		}
		p, failure := class.WorkOut(*e)
		if failure != nil {
			err = &ClassError{e.Letters(), fmt.Errorf("in %q, %w", e, failure)}
		}
		return p
	}
	size, err := expr.ParseSize(c.Family.Board)
	in := &Class{Width: workOut(&size.Width), Height: workOut(&size.Height)}
	rows := FormulaRows(c.Claim)
	for i, always := 0, false; i < len(rows) && !always && err == nil; i++ {
		if never, always, err = Judge(class, rows[i].If, strict); !never {
			in.Ends = append(in.Ends, [2]expr.Polynomial{workOut(c.Rows[i].AtLeast), workOut(c.Rows[i].AtMost)})
		}
	}
	return in, err
}

// Judge reports whether some conditions never all hold in a class, or always do. One that
// turns on a single parameter must do either, if strict says so.
func Judge(class expr.Letters, texts []string, strict func(expr.Condition) bool) (never, always bool, err error) {
	conditions, err := expr.ParseConditions(texts...)
	always = true
	for _, c := range conditions {
		fails, holds, failure := class.Judge(c)
		switch always = always && holds; {
		case failure != nil:
			return false, false, &ClassError{c.Letters(), failure}
		case fails:
			return true, false, nil
		case !holds && len(c.Letters()) == 1 && strict(c):
			err = &ClassError{c.Letters(), expr.ErrUnordered}
		}
	}
	return false, always, err
}
