package expr

import (
	"fmt"
	"strings"
	"testing"
)

var sample = Values{"u": 3, "n": 8, "m": 5}

func TestEval(t *testing.T) {
	for text, want := range map[string]int{
		"5u-1": 14, "3*u": 9, "3 × U − 1": 8, "(n-u)/2": 2, "(u-n)/2": -3, "-m/2": -2, "2(n+1)": 18,
		"floor(m/2 + u/2)": 4, "m/2 + u/2": 3, "ceil(n^2/3)": 22, "⌈n/u⌉": 3, "⌊n/u⌋⌊m/2⌋": 4, "ceil(floor(m/2)/2)": 1,
		"n mod u": 2, "(u-n) % 3": 1, "min(n, m, 7)": 5, "max(n,m)": 8, "abs(u-n)": 5, "n²": 64, "nm/3": 13, "u³": 27, `\lceil \frac{n^{2}}{3} \rceil`: 22, "3n/2": 12, "n(n+1)/2": 36,
	} {
		e, err := Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := e.Eval(sample); err != nil || got != want {
			t.Errorf("%s = %d, %v; want %d", text, got, err, want)
		}
	}
}

func TestBadExpressions(t *testing.T) {
	for text, want := range map[string]string{
		"": "at the end", "n +": "at the end", "(n": `")"`, "size": "one letter", "n/2u": "two readings", "2.5": "whole",
		"n n": "expected the end", "k": "k has no value", "n/(u-3)": "zero", "n^30": "too large", "99999999999999999999": "too large",
		"9223372036854775807 + 1": "too large", "2^(0-1)": "negative", "n $": "no meaning",
		strings.Repeat("(", 2000): "longer than", strings.Repeat("abs(", 90) + "n" + strings.Repeat(")", 90): "too deeply",
	} {
		e, err := Parse(text)
		if err == nil {
			_, err = e.Eval(sample)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %q", text, err, want)
		}
	}
}

func TestSizes(t *testing.T) {
	for text, want := range map[string]string{
		"u x u": "3 3", "nxn": "8 8", "N X M": "8 5", "n x (5u-1)": "8 14", "n×5u−1": "8 14", "5*7": "5 7", "2nx3*u": "16 9",
		"2 by n": "2 8", "max(n,m) x 1": "8 1", "5X7": "5 7",
	} {
		size, err := ParseSize(text)
		if err != nil {
			t.Fatal(err)
		}
		if w, h, err := size.Eval(sample); err != nil || fmt.Sprint(w, h) != want {
			t.Errorf("%s is %dx%d, %v; want %s", text, w, h, err, want)
		}
	}
	for _, text := range []string{"n", "domino", "xxx/.x.", "2x3x4", "2*3*4", "X5", "L3"} {
		if _, err := ParseSize(text); err == nil {
			t.Errorf("%q was read as a size", text)
		}
	}
}

func TestConditions(t *testing.T) {
	for text, want := range map[string]string{
		"u <= n <= 3u-2":           "[u <= n n <= 3u-2]",
		"n ≡ m ≡ u (mod 2)":        "[n = m (mod 2) m = u (mod 2)]",
		"n != u mod 2, n mod 2=0":  "[n != u (mod 2) n mod 2 = 0]",
		"n, m ≥ u and n is odd":    "[n >= u m >= u n = 1 (mod 2)]",
		"n = 1 mod (2)":            "[n = 1 (mod (2))]",
		"n and m are both even":    "[n = 0 (mod 2) m = 0 (mod 2)]",
		"n, m between u and 3u":    "[n >= u n <= 3u m >= u m <= 3u]",
		"1 <= n, m":                "[1 <= n 1 <= m]",
		"u <= n, m <= 3u":          "two readings",
		"u >= 2 n >= 1":            "two readings",
		"u <= n, n <= 3 u":         "[u <= n n <= 3 u]",
		"n < u (mod 2)":            "congruence",
		"n":                        "comparison",
		"n > 1, m":                 "comparison",
		"n = 1 or n = 2":           "each case",
		`n \equiv u \pmod{2}`:      "[n = u (mod {2})]",
		"n >= u, m >= v, and u>1 ": "[n >= u m >= v u > 1]",
	} {
		got, err := ParseConditions(text)
		if (err != nil && !strings.Contains(err.Error(), want)) || (err == nil && fmt.Sprint(got) != want) {
			t.Errorf("%s: got %v, %v; want %s", text, got, err, want)
		}
	}
}

func TestEnumerate(t *testing.T) {
	for _, c := range []struct{ ranges, where, want string }{
		{"u=2..3, n=u..2u-2", "n > 0", "u = 2, n = 2; u = 3, n = 3; u = 3, n = 4"},
		{"n=u..u+1; u=2", "n != 3", "u = 2, n = 2"},
		{"u=1, n=1,3,3..5", "n odd", "u = 1, n = 1; u = 1, n = 3; u = 1, n = 5"},
		{"u,n in 1..4 step 3", "u <= n", "u = 1, n = 1; u = 1, n = 4; u = 4, n = 4"},
		{"u=2..", "u > 0", "no end"},
		{"u=n..3, n=1..u", "u > 0", "circle"},
		{"u=1..2, u=3", "u > 0", "two ranges"},
		{"u=1..99", "u > 0", "more than 9"},
		{"u=1..3 step 0", "u > 0", "1 or more"},
		{"u=1..3", "k > 0", "k has no value"},
		{"u=1-5", "u > 0", "1..5"},
		{"x=1..5", "u > 0", "another letter"},
	} {
		got, err := enumerate(c.ranges, c.where)
		if (err != nil && !strings.Contains(err.Error(), c.want)) || (err == nil && got != c.want) {
			t.Errorf("%s: got %s, %v; want %s", c.ranges, got, err, c.want)
		}
	}
}

func enumerate(rangeText, whereText string) (string, error) {
	ranges, err := ParseRanges(rangeText)
	if err != nil {
		return "", err
	}
	where, err := ParseConditions(whereText)
	if err != nil {
		return "", err
	}
	choices, err := Enumerate(ranges, where, 9)
	var parts []string
	for _, values := range choices {
		parts = append(parts, values.Format("u", "n"))
	}
	return strings.Join(parts, "; "), err
}

// A form has its expression's value, and its text reads back as the same form.
// A condition holds exactly when its atoms do. No text crashes a parser.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"5u-1", "-n/2", "u - 3((n-u)/2)/4", "ceil(n/3) - n % 4", "-(n+m)/2", "n = m = u (mod 2)", "n != u (mod 3)", "u < n <= 3u",
		"n > m = 5", "n x (5u-1)", "u=2..4, n=1,3..u step 2", "(n, 2)",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if size, err := ParseSize(text); err == nil {
			checkForm(t, size.Height)
		}
		list, _ := ParseList(text)
		for _, e := range list {
			checkForm(t, e)
		}
		conditions, _ := ParseConditions(text)
		for _, c := range conditions {
			checkAtoms(t, c)
		}
		if ranges, err := ParseRanges(text); err == nil {
			if choices, _ := Enumerate(ranges, nil, 9); len(choices) > 9 {
				t.Errorf("%q passed the limit", text)
			}
		}
	})
}

func checkForm(t *testing.T, e Expr) {
	form, err := e.Linear()
	if err != nil {
		return
	}
	want, wantErr := e.Eval(sample)
	if got, err := form.Eval(sample); err == nil && wantErr == nil && got != want {
		t.Errorf("%s is %d, but its form %s is %d", e, want, form, got)
	}
	if len(form.String()) > maxText {
		return
	}
	again, err := Parse(form.String())
	if err != nil {
		t.Fatal(err)
	}
	if same, err := again.Linear(); err != nil || same.Key() != form.Key() {
		t.Errorf("%s reads back as %s, %v", form, same, err)
	}
}

func checkAtoms(t *testing.T, c Condition) {
	_, atoms, err := c.Linear()
	want, wantErr := c.Holds(sample)
	if err != nil || wantErr != nil {
		return
	}
	got := true
	for _, atom := range atoms {
		value, err := atom.Eval(sample)
		if err != nil {
			return
		}
		got = got && value >= 0
	}
	if got != want {
		t.Errorf("%s is %t, but its atoms are %t", c, want, got)
	}
}
