package verify_test

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

func TestARowThatNeverAppliesIsNotStated(t *testing.T) {
	for name, want := range map[string]string{
		"stretch-void-row.yaml":  "has size p = n (case 1 of the claim never applies)",
		"patterns-void-row.yaml": "has outcome N (case 1 of the claim never applies)",
	} {
		text, err := os.ReadFile("../test/frozen/" + name)
		if err != nil {
			t.Fatal(err)
		}
		if result, err := verify.Check(t.Context(), bytes.NewReader(text), verify.Options{}); err != nil || !strings.HasSuffix(result.Statement, want) {
			t.Errorf("%s: got %q and %v", name, result.Statement, err)
		}
	}
}

func TestARecurrenceWithoutAStartNamesNone(t *testing.T) {
	if got := verify.Statement(schema.Claim{Quantity: schema.Recurrence}); !strings.HasSuffix(got, " is a(n) = 0 for all n >= 0") {
		t.Errorf("got %q", got)
	}
}

func TestLongRecurrencesHaveStatementsOfTheirOwn(t *testing.T) {
	c := schema.Claim{Quantity: schema.Recurrence, Sequence: schema.Sequence{Start: slices.Repeat([]string{"7"}, 400), Coefficients: []string{"1"}}}
	before := verify.Statement(c)
	if c.Sequence.Start[399] = "8"; verify.Statement(c) == before || len(before) > 300 {
		t.Errorf("two claims are both stated as %s", before)
	}
}
