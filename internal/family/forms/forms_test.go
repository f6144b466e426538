package forms_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family/forms"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/read/familyfile"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

func formsOf(t *testing.T, lines string) forms.Forms {
	source, err := familyfile.Parse(strings.ReplaceAll(lines, "|", "\n"))
	if err != nil {
		t.Fatal(err)
	}
	return forms.Of(source.Claim.Claim)
}

// expand returns the first coefficients of a generating function as it is printed.
func expand(t *testing.T, text string, length int) []int {
	e, err := expr.Parse(strings.NewReplacer("x", "z", "/", "%").Replace(text)) // signs that the parser leaves as they are
	if err != nil {
		t.Fatal(err)
	}
	times := func(a, b []int) []int {
		product := make([]int, length)
		for i, c := range a {
			for j := 0; c != 0 && i+j < length; j++ {
				product[i+j] += c * b[j]
			}
		}
		return product
	}
	number := func(n int) []int { return append([]int{n}, make([]int, length-1)...) }
	letter := func(string) []int { return append([]int{0, 1}, make([]int, length-2)...) }
	return expr.Fold(e, number, letter, func(sign string, a, b []int) []int {
		result := slices.Clone(a)
		switch sign {
		case "*":
			return times(a, b)
		case "^":
			for range b[0] - 1 {
				result = times(a, result)
			}
		case "%":
			for i := range result {
				for j := 1; j <= i; j++ {
					result[i] -= b[j] * result[i-j]
				}
			}
		default:
			for i := range result {
				result[i] += map[string]int{"+": 1, "-": -1}[sign] * b[i]
			}
		}
		return result
	})
}

var (
	earlierTerm = regexp.MustCompile(`(- |-)?(?:(\d+)\*)?a\(n-(\d+)\)`)
	indexLine   = regexp.MustCompile(` = (.*)$`)
)

// follows checks a recurrence as it is printed.
func follows(t *testing.T, text string, a []int, offset int) {
	sum, start, _ := strings.Cut(text, " for n > ")
	last, _ := strconv.Atoi(start)
	for n := last + 1; n < len(a); n++ {
		total := 0
		for _, term := range earlierTerm.FindAllStringSubmatch(sum, -1) {
			times, _ := strconv.Atoi(term[2])
			back, _ := strconv.Atoi(term[3])
			if times = max(times, 1); term[1] != "" {
				times = -times
			}
			if n-back < offset {
				t.Fatalf("%s needs a(%d)", text, n-back)
			}
			total += times * a[n-back]
		}
		if total != a[n] {
			t.Fatalf("%s gives a(%d) = %d, not %d", text, n, total, a[n])
		}
	}
}

func TestFormsOfALateStart(t *testing.T) {
	f := formsOf(t, "where: n >= 117|piece: 2x2|board: n x n|packing: (n/2)^2")
	if a := expand(t, f.GeneratingFunction, 122); a[120] != 3600 || a[116] != 0 || f.Terms[3] != 3600 {
		t.Errorf("%s gives a(120) = %d", f.GeneratingFunction, a[120])
	}
}

func TestFormsThatDoNotFollowAreLeftOut(t *testing.T) {
	for lines, want := range map[string]string{
		"where: 1 <= n <= 100|board: n x n|packing: (n/2)^2":                            "terms",
		"where: 1 <= n <= 10000000|board: n x n|packing: (n/2)^2":                       "terms",
		"where: n >= 1|board: n x n|packing: 0 .. n^2/4 if n = 900 else (n/2)^2":        "1/4 terms",
		"where: n >= 1 and n % 3 = 1|board: n x n|packing: (n/2)^2":                     "1/4 terms recurrence",
		"where: n >= 1 and n % 4 >= 1|board: n x n|packing: (n/2)^2":                    "1/4 terms",
		"where: n >= 9|board: n x n|packing: (n/2)^2 if n even else n^2/9 .. n^2/4":     "between 1/9 and 1/4",
		"where: n >= 1|board: n x 3|packing: n/2":                                       "1/6 terms recurrence",
		"where: n, m >= 1|board: n x m|packing: (n/2)*(m/2)":                            "1/4",
		"where: n, m >= 1|board: n x m|packing: 0 .. n*m if n + m odd else (n/2)*(m/2)": "between 0 and 1",
		"where: n, m >= 1|board: n x m|packing: 0 .. n^2 + m^2":                         "",
		"where: n, m >= 1 and n + m <= 100000|board: n x m|packing: (n/2)*(m/2)":        "",
		"where: n >= 1 and m >= 2n|board: n x m|packing: (n/2)*(m/2)":                   "1/4",
	} {
		f := formsOf(t, "piece: 2x2|"+lines)
		got := f.Density
		if f.Terms != nil {
			got += " terms"
		}
		if f.Recurrence != "" || f.GeneratingFunction != "" {
			got += " recurrence"
		}
		if strings.TrimSpace(got) != want {
			t.Errorf("%s: got %q, want %q", lines, got, want)
		}
	}
}

// Each printed term, and the far end of each series, must be what the verifier accepts as an instance.
func TestFormsAgreeWithTheVerifier(t *testing.T) {
	random, series := rand.New(rand.NewPCG(23, 1)), 0
	pick := func(texts ...string) string { return texts[random.IntN(len(texts))] }
	for range 40 {
		least := 1 + random.IntN(150)
		where := fmt.Sprint("n >= ", least) + pick("", "", fmt.Sprint(" and n <= ", least+20+random.IntN(90))) + pick("", "", " and n odd", " and n = 2 (mod 3)", " and n % 5 <= 2")
		game := pick("piece: 2x2|board: n x n|packing: ?", "piece: 3x3|board: n x (2n + 1)|clumsy: ?", "piece: 3x2|orientation: fixed|board: (n/2 + 4) x n|packing: ?",
			"piece: domino|board: n x 3|packing: ?", "piece: L3|board: 2 x (n + 1)|clumsy: ?",
			fmt.Sprintf("piece: domino|board: n x 1|packing: %d if n = %d else n/2", (least+40)/2, least+40))
		text := strings.ReplaceAll("where: "+where+"|"+game, "|", "\n")
		if strings.Contains(where, "and n <=") && !strings.Contains(game, "n x n") { // only a grid is found for finitely many boards
			text = strings.NewReplacer("n x 3\npacking: ?", "n x 3\npacking: 3n/2", "L3", "2x2").Replace(text)
		}
		theorem, err := certify.ProveFamily(t.Context(), text, certify.Options{Jobs: 1})
		if err != nil {
			t.Fatalf("%v\n%s", err, text)
		}
		f := forms.Of(theorem.Claim)
		if f.Offset == nil {
			t.Fatalf("no terms for\n%s", text)
		}
		a := append(make([]int, *f.Offset), f.Terms...)
		if f.GeneratingFunction != "" {
			series++
			if a = expand(t, f.GeneratingFunction, *f.Offset+200); !slices.Equal(a[:*f.Offset+len(f.Terms)], append(make([]int, *f.Offset), f.Terms...)) {
				t.Fatalf("%s does not give %v", f.GeneratingFunction, f.Terms)
			}
			follows(t, f.Recurrence, a, *f.Offset)
		}
		index, _ := expr.Parse("k")
		if f.Index != "" {
			index, _ = expr.Parse(indexLine.FindStringSubmatch(f.Index)[1])
		}
		for _, k := range []int{*f.Offset, len(a) - 2, len(a) - 1, *f.Offset + random.IntN(len(a)-*f.Offset)} {
			n, _ := index.Eval(expr.Values{"k": k})
			if err := checkInstance(t, theorem, n, a[k]); err != nil {
				t.Fatalf("a(%d) = %d: %v\n%s\n%v", k, a[k], err, text, f.Lines())
			}
		}
	}
	if series < 10 {
		t.Errorf("only %d claims have a generating function", series)
	}
}

func checkInstance(t *testing.T, theorem *schema.Certificate, n, value int) error {
	values, g := expr.Values{"n": n}, theorem.Claim.Game
	for text, shape := range map[string]*schema.Shape{theorem.Claim.Family.Piece: &g.Piece, theorem.Claim.Family.Board: &g.Board} {
		if size, err := expr.ParseSize(text); err == nil {
			shape.Width, shape.Height, _ = size.Eval(values)
		}
	}
	var text bytes.Buffer
	err := emit.Write(&text, &schema.Certificate{Claim: question.Number(value).Of(g, theorem.Claim.Quantity), Proof: &schema.Instance{Theorem: *theorem, Values: values}})
	if err == nil {
		_, err = verify.Check(t.Context(), &text, verify.Options{Jobs: 1})
	}
	return err
}
