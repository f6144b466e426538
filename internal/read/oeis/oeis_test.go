package oeis

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

func TestLinesAreDecided(t *testing.T) {
	// 1, 1, 3, 5, 11, ..., and the same with 7 in the place of a(0).
	usual := schema.Sequence{Start: []string{"1", "1"}, Coefficients: []string{"1", "2"}}
	late := schema.Sequence{Start: []string{"7", "1", "3"}, Coefficients: usual.Coefficients}
	bump := schema.Sequence{Start: []string{"1", "0", "2", "0", "3"}} // and then 0
	for _, c := range []struct {
		sequence   schema.Sequence
		line, want string // a false finding ends in #, and a mistake starts with ?
	}{
		{usual, "Empirical: a(n) = a(n-1) +2*a(n-2) for n>5. - _A. N. Other_, Jan 01 2020", "holds for all n with n > 5, from n = 6 on|"},
		{usual, "Conjecture: a(n+2) = a(n+1) + 2a(n), a(0)=a(1)=1. (End)", "a(0) = 1 holds|a(1) = 1 holds|"},
		{usual, "For n >= 3, a(n) − a(n-1) = 2 a(n-2). - _A. N. Other_, Jan 01 2020, after _B. C. Else_", "from n = 3 on|"},
		{usual, `%H A000000 <a href="/index/Rec#order_02">Index entries for linear recurrences with constant coefficients</a>, signature (1,2).`, "holds for all n from n = 2 on|"},
		{usual, "a(n) = (2^(n+1) + (-1)^n)/3", "holds for all n from n = 0 on|"},
		{usual, "a(n) = 2*a(n-1) + 1 if n is even, otherwise 2*a(n-1) - 1.", "holds for all n but those with n = 0 (mod 2), from n = 1 on|"},
		{usual, "a(n) = 2*a(n-1) + 1 - 2*(n mod 2) + floor(n/700)", "false for infinitely many n, first at n = 700#"},
		{usual, "a(n) = a(n-1) + 2*a(n-2) + (n-2)*(n-3)*(n-4)*(n-5)*(n-6)*(n-7)", "first at n = 8#"},
		{usual, "a(n) = 2*a(n-1) + 1 for n > 1000", "first at n = 1001#"},
		{usual, "a(n) = 100000000000000000001*a(n-1) + 2*a(n-2) - 10^20*a(n-1)", "holds for all n from n = 2 on|"},
		{usual, "a(n)/2 = a(n-1)/2 + a(n-2). -  _A. N. Other_ in a letter", "holds for all n from n = 2 on|"},
		{usual, "a(n) = a(n-1) + 2*a(n-2) - Any Other.", "holds for all n from n = 2 on|"},
		{late, "For n > 1, a(n) = 2*a(n-1) + 1 if n is even, 2*a(n-1) - 1 if n is odd.", "with n > 1 and n = 1 (mod 2), from n = 3 on|"},
		{usual, "Empirical for column k:\nk=3: a(n) = a(n-1)\n + 2*a(n-2), a(1..2) = 1, 3. [A. N. Other, Oct 1 2011]", "a(1) = 1 holds|a(2) = 3 holds|"},
		{usual, "G.f.: 1/(1-x-2x^2) = 1/(1-x)", "false for infinitely many n#"},
		{usual, "O.g.f.: A(z) = 1/((1+z)(1-2z)).", "gives a(n) for all n from n = 0 on|"},
		{usual, "Equivalent empirical g.f. 1/(1 - x - 2*x^2)", "from n = 0 on|"},
		{usual, "Empirical g.f.: -1 + 2/(2 - 2*x - 4*x^2)", "from n = 1 on, and leaves out a(0) = 1|"},
		{usual, "G.f.: 1/(1-x-2x^2) + x^90", "for a(90)"},
		{usual, "G.f.: 1/(1-x-2x^2-x^90)", "false for infinitely many n#"},
		{late, "(1, 2)", "from n = 3 on, and fails at n = 2; the line gives no first n|"},
		{late, "a(n) = a(n-1) + 2*a(n-2) for n > 1", "is false at n = 2"},
		{late, "a(n) = a(n-1) + 2*a(n-2) with a(0) = 7, a(1) = 1", "is false at n = 2"},
		{late, "a(n) = a(n-1) + 2*a(n-2) with a(1) = 1, a(2) = 3", "holds for all n from n = 3 on|"},
		{late, "a(n) = a(n-1) + 2*a(n-2) for n > 1, except for n = 2", "from n = 3 on|"},
		{usual, "a(n) = a(n-1) + 2*a(n-2) for n > 1, otherwise 7", "is false at n = 1"},
		{usual, "a(n) = a(n-1) + 2*a(n-2) for n > 1, otherwise 1", "but those with n > 1, from n = 0 on"},
		{usual, "a(n) = a(n-1) + 2*a(n-2) for n != 5, otherwise 7", "is false at n = 5"},
		{late, "a(n) = 7 if n < 1, otherwise a(n-1) + 2*a(n-2)", "is false at n = 2"},
		{usual, "a(n) = 7 for 2n = 10", "is false at n = 5"},
		{bump, "a(n) = 0 with a(0) = 1, a(2) = 2, a(4) = 3", "holds for all n except where the line gives the value, from n = 1 on|"},
		{bump, "a(n) = 0 with a(4) = 3", "holds for all n except where the line gives the value, from n = 3 on"},
		{usual, "a(n) = a(n-1) + * a(n-2)", `before "* a(n-2)"`},
		{usual, "a(n) = A000001(n+1)", `?cannot read "A000001(n+1)"`},
		{usual, "a(n) = a(n-1) + a(2n)", `at "a(2n)"`},
		{usual, "a(n) = n*a(n-1)", "constant coefficients"},
		{usual, "a(n) = a(n)", "says nothing"},
		{usual, "a(n) = 1, a(n) = 2 for n > 3", "two readings"},
		{usual, "a(n) = 1 for n^2 > 3", "cannot read the range"},
		{usual, "G.f.: 1/(1-x)(1-2x)", "two readings"},
		{usual, "G.f.: 1/x", "pole"},
		{usual, "G.f.: 1/(1-x*y)", "both x and y"},
		{usual, "G.f.: (1+x)^99999999999", "too large"},
		{usual, "a(n) = 9^9^9^9", "?"},
		{usual, "", "?there is no formula"},
	} {
		e, err := Expect(c.line)
		got := fmt.Sprint("?", err)
		if err == nil {
			findings, _ := e.Check(Proved{Fraction: FractionOf(c.sequence)})
			got = seq.Join(findings, "", func(f Finding) string { return f.Text + map[bool]string{true: "#", false: "|"}[f.False] })
		}
		if !strings.Contains(got, c.want) || strings.HasSuffix(c.want, "|") && strings.Contains(got, "#") {
			t.Errorf("%s: got %s, want %s", c.line, got, c.want)
		}
	}
}

func TestData(t *testing.T) {
	for text, want := range map[string]string{
		"1, 3, 11,\n41, ...":   "1 3 11 41 ",
		"A000000 ,1,3,11,41,":  "1 3 11 41 ",
		"1,2,3\n2,3,4":         "line 2",
		"1, 2, 3 4":            `"3 4" is no whole number`,
		"%S A000000 1,3,11,41": "its offset",
		"%I A000000\n%S A000000 1,3,\n%T A000000 11\n%N A000000 1,2,3\n%O A000000 2,2": "1 3 11 from 2",
		"%S A000000 1,3,\n%U A000000 11\n%O A000000 2,2":                               "in that order",
		"%S A000000 1,3\n%O A000000 2,2\n%S A000001 1,3\n%O A000001 2,2":               "a second entry",
	} {
		d, err := ParseData(text)
		got := seq.Join(d.Terms, "", func(term Term) string { return term.Value.String() + " " })
		if err != nil {
			got = err.Error()
		} else if d.Offset != nil {
			got += fmt.Sprint("from ", *d.Offset)
		}
		if !IsData(text) || !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}
