package patterns

import (
	"reflect"
	"slices"
	"testing"

	"github.com/cramcert/cramcert/schema"
)

// The prover keeps to 16 marks and gaps of 60, but a certificate by hand may go up to the verifier's limits.
func TestTheFinestPatternsAreHeld(t *testing.T) {
	across := slices.Repeat([]schema.Gap{{Least: 255}}, 64)
	p, ok := Of(across, []schema.Gap{{}}, schema.Shape{Width: 64, Height: 1})
	if !ok {
		t.Fatal("the pattern is refused")
	}
	laid := Lay(p, [2][]int{slices.Repeat([]int{255}, 64), {0}})
	parts := NewBook(nil).Parts(&laid, nil)
	if len(parts) != 1 || parts[0].Lemma != Small {
		t.Fatalf("it has %d regions", len(parts))
	}
	// Only the marks at its two ends are left.
	if gaps, ruler := parts[0].Stated(0), parts[0].Rulers[0]; !slices.Equal(gaps, []schema.Gap{{Least: 63*256 - 1}, {Least: 255}}) || !slices.Equal(ruler, Ruler{0, 63 * 256, 64 * 256}) {
		t.Errorf("its region has the gaps %v at %v", gaps, ruler)
	}
}

func TestALemmaSurvivesPacking(t *testing.T) {
	open := []schema.Gap{{Open: true}, {Least: 1, Open: true}}
	reply := schema.Answer{Reply: &schema.Corner{X: schema.Place{Point: 2, Offset: -1}, Y: schema.Place{Point: 1}}}
	lemma := schema.PatternLemma{
		Across: open, Down: open, Points: schema.Shape{Width: 3, Height: 2, Rows: []string{"xx.", "xxx"}}, Nimber: 1,
		Options: []schema.Answer{{Cases: &schema.GapCases{Down: true, Gap: 1, More: reply}}},
		Replies: []schema.PatternReply{{Move: schema.Corner{X: schema.Place{Offset: 1}}, Answer: reply}},
	}
	if got := Readable([]schema.Block{{Text: pack(lemma)}}); !reflect.DeepEqual(got, []schema.PatternLemma{lemma}) {
		t.Errorf("got %+v", got)
	}
}
