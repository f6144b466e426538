package cramcert

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/read/familyfile"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

func twoRows(lines string) string {
	return "piece: domino\nboard: n x 2\n" + strings.ReplaceAll(lines, "|", "\n")
}

func TestWhatARunFoundReplacesNoBetterTheorem(t *testing.T) {
	parse := func(lines string) *family.Claim {
		source, err := familyfile.Parse(twoRows(lines))
		if err != nil {
			t.Fatal(err)
		}
		return source.Claim
	}
	const exact, open, half = "where: n >= 5|packing: n", "where: n >= 5|packing: ?", "where: n >= 5|packing: {at-most: n}"
	stopped := &certify.UndecidedError{Cause: context.DeadlineExceeded}
	path := filepath.Join(t.TempDir(), "old.yaml")
	if _, err := ProveFamily(t.Context(), twoRows(exact), path, certify.Options{Jobs: 1}); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		asked, found           string
		proveErr               error
		stays, kept, undecided bool
	}{
		{exact, half, stopped, true, true, false},
		{open, half, nil, true, true, false},
		{open, "where: n >= 9|packing: n", nil, true, true, false},
		{open, "where: n >= 5|packing: n if n < 50000 else n - 1 .. n", nil, true, true, false},
		{"where: n >= 5|packing: 2*(n/2) .. n", half, stopped, true, true, true},
		{"where: n >= 1|packing: ?", "where: n >= 1|packing: n - 1 .. n", nil, true, false, true},
		{"where: 1 <= n <= 4|packing: n", "where: 1 <= n <= 4|packing: {at-most: n}", stopped, true, false, true},
		{"where: n >= 5|clumsy: 1 .. n", "where: n >= 5|clumsy: {at-most: n}", stopped, true, false, true},
		{open, exact, nil, false, false, false},
		{"where: n >= 1|packing: ?", "where: n >= 1|packing: n", nil, false, false, false},
	} {
		result, stays, err := oldTheorem(t.Context(), path, parse(c.asked), parse(c.found).Claim, c.proveErr, verify.Options{})
		_, undecided := errors.AsType[*certify.UndecidedError](err)
		if stays != c.stays || result.Kept != c.kept || stays && undecided != c.undecided {
			t.Errorf("asked %q, found %q: stays %v, kept %v, error %v", c.asked, c.found, stays, result.Kept, err)
		}
	}
}

// lateContext reaches its deadline when it is told to.
type lateContext struct{ context.Context }

func (c lateContext) Err() error {
	if c.Context.Err() != nil {
		return context.DeadlineExceeded
	}
	return nil
}

func TestAFormulaThatIsFoundAtTheDeadlineIsSaved(t *testing.T) {
	ctx, expire := context.WithCancelCause(t.Context())
	defer expire(nil)
	options := certify.Options{Jobs: 1, Progress: func(status string) {
		if status == saving {
			expire(context.DeadlineExceeded)
		}
	}}
	result, err := ProveFamily(lateContext{ctx}, twoRows("where: n >= 1|packing: ?"), filepath.Join(t.TempDir(), "new.yaml"), options)
	if err != nil || ctx.Err() == nil || !strings.HasSuffix(result.Statement, "p = n") {
		t.Errorf("got %q and %v", result.Statement, err)
	}
}

func TestAFormulaStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, where := range []string{"n >= 16000", "n >= 1 and n = 0 (mod 30011)"} {
		c, err := certify.ProveFamily(ctx, twoRows("where: "+where+"|packing: n"), certify.Options{})
		if c != nil || !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", where, err)
		}
	}
}

func TestTypedFamilies(t *testing.T) {
	f := certify.Family{
		Where: []string{"n >= 1"}, Piece: "xx/x.", Board: "2 x n", Orientation: schema.Fixed, Topology: schema.Cylinder, Quantity: schema.Packing,
		Value: []schema.Row{{If: []string{"n odd", "n < 4"}, AtLeast: "n/2", AtMost: "n"}, {Then: "n/2"}},
	}
	result, err := ProveForAll(t.Context(), f, os.DevNull, certify.Options{Jobs: 1})
	if want := "xx/x. (fixed) on board 2 x n glued as a cylinder (left edge to right) has size floor(n/2) <= p <= n if n = 1 (mod 2) and n < 4; else p = floor(n/2)"; !strings.HasSuffix(result.Statement, want) {
		t.Fatalf("got %q and %v", result.Statement, err)
	}
	for _, values := range []map[string]int{{"n": 0}, {"m": 1}, {"n": 1, "m": 1}} {
		if _, err := MemberOf(result.Claim, values); err == nil {
			t.Errorf("%v gives a member", values)
		}
	}
	_, err = certify.ProveForAll(t.Context(), certify.Family{
		Where: []string{"u >= 2"}, Piece: "u x u", Board: "(3u - 1) x (3u - 1)", Quantity: schema.Outcome, Value: []schema.Row{{Then: "P"}}, Replies: "half-turn",
	}, certify.Options{})
	if failure, ok := errors.AsType[*certify.FamilyError](err); !ok || !failure.Refused() || failure.Counterexample() != nil || failure.Breaks()[0].Values["u"] != 2 {
		t.Errorf("a true claim with a strategy that fails gives %v", err)
	}
}
