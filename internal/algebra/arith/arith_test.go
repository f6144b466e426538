package arith

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

func atoms(t *testing.T, text string) []expr.Form {
	t.Helper()
	conditions, err := expr.ParseConditions(text)
	if err != nil {
		t.Fatal(err)
	}
	var found []expr.Form
	for _, c := range conditions {
		_, some, err := c.Linear()
		if err != nil {
			t.Fatal(err)
		}
		found = append(found, some...)
	}
	return found
}

func satisfies(values expr.Values, clauses []Clause) bool {
	return !slices.ContainsFunc(clauses, func(c Clause) bool {
		return !slices.ContainsFunc(c, func(f expr.Form) bool {
			value, err := f.Eval(values)
			return err == nil && value >= 0
		})
	})
}

// checkSums adds up every leaf. Whether its atoms are facts is for the verifier,
// in the tests of package family.
func checkSums(t *testing.T, tree schema.Tree) {
	t.Helper()
	for _, b := range tree.Cases {
		checkSums(t, b.Tree)
	}
	var sum expr.Form
	for _, term := range tree.Sum {
		if term.Times < 1 {
			t.Errorf("a multiplier is %d", term.Times)
		}
		sum = sum.Plus(atoms(t, term.Atom)[0].Times(term.Times))
	}
	if tree.IsSum && (len(sum.Terms) > 0 || sum.Constant >= 0) {
		t.Errorf("%v adds up to %s", tree.Sum, sum)
	}
}

// These are unbounded and have rational solutions, so that splitting on single
// unknowns would never end.
func TestUnbounded(t *testing.T) {
	for text, solvable := range map[string]bool{
		"2a = 2b + 1":                                   false,
		"a = 2b, a = 2c + 1":                            false,
		"1 <= 3a - 3b <= 2":                             false,
		"a = b (mod 6), a != b (mod 3)":                 false,
		"6a + 10b + 15c = 1, a >= 100":                  true,
		"100a >= 99b + 1, 101b >= 100a":                 true,
		"a/2 + b/2 + 1 = (a + b)/2":                     true,
		"a/2 + b/2 + 2 <= (a + b)/2":                    false,
		"27 <= 11a + 13b <= 45 and -10 <= 7a - 9b <= 4": false,
	} {
		clauses := All(atoms(t, text)...)
		answer, err := Solve(t.Context(), clauses)
		if err != nil || satisfies(answer.Solution, clauses) != solvable || (answer.Solution != nil) != solvable {
			t.Errorf("%s: got %v, %v", text, answer.Solution, err)
		}
		checkSums(t, answer.Tree)
	}
}

func randomClauses(r *rand.Rand) []Clause {
	form := func() expr.Form {
		f := expr.Constant(r.IntN(13) - 6)
		for _, name := range []string{"a", "b", "c"} {
			f = f.Plus(expr.Letter(name).Times(r.IntN(7) - 3))
		}
		return f
	}
	var clauses []Clause
	for range 2 + r.IntN(6) {
		switch f := form(); r.IntN(5) {
		case 0:
			clauses = append(clauses, All(f, f.Times(-1))...)
		case 1:
			clauses = append(clauses, Clause{f.Div(2 + r.IntN(2)).Times(2).Minus(form())})
		case 2:
			clauses = append(clauses, Clause{f, form(), form()})
		default:
			clauses = append(clauses, Clause{f})
		}
	}
	return clauses
}

func TestAgainstEnumeration(t *testing.T) {
	r, refuted := rand.New(rand.NewPCG(1, 2)), 0
	for range 300 {
		clauses := randomClauses(r)
		answer, err := Solve(t.Context(), clauses)
		if err != nil {
			t.Fatalf("%v: %v", clauses, err)
		}
		if answer.Solution != nil {
			if !satisfies(answer.Solution, clauses) {
				t.Fatalf("%v is no solution of %v", answer.Solution, clauses)
			}
			continue
		}
		refuted++
		checkSums(t, answer.Tree)
		values := expr.Values{}
		for code := range 11 * 11 * 11 {
			values["a"], values["b"], values["c"] = code%11-5, code/11%11-5, code/121-5
			if satisfies(values, clauses) {
				t.Fatalf("%v was refuted, but %v is a solution", clauses, values)
			}
		}
	}
	if refuted < 50 || refuted > 250 {
		t.Errorf("%d of 300 were refuted; the sample tests only one side", refuted)
	}
}

func TestLeast(t *testing.T) {
	values, err := Least(t.Context(), All(atoms(t, "u > 1, n >= 300u, n != u (mod 2), k <= -3")...), []string{"u", "n", "k", "z"})
	if want := "k = -3, n = 601, u = 2, z = 0"; err != nil || values.Format() != want {
		t.Errorf("got %v, %v; want %s", values, err, want)
	}
}

func TestLimits(t *testing.T) {
	huge := All(atoms(t, "a = 1000000007b, b = 1000000009c, c = 999999937d, d >= 1")...)
	if _, err := Solve(t.Context(), huge); !errors.Is(err, errOverflow) {
		t.Errorf("numbers past 64 bits gave %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := Solve(ctx, All(atoms(t, "2a = 2b + 1")...))
	if _, ok := errors.AsType[*work.UndecidedError](err); !ok || !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled search gave %v", err)
	}
}
