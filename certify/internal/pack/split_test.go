package pack_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/certify/internal/pack"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

// proveParts proves all but every nth of some subclaims.
func proveParts(t *testing.T, g schema.Game, q schema.Quantity, subclaims []schema.Claim, nth int) (parts []*schema.Certificate) {
	t.Helper()
	for i, s := range subclaims {
		if g.Board = s.Board; (i+1)%nth == 0 {
			continue
		}
		c, err := pack.Prove(t.Context(), g, q, pack.Options{Budget: budget, Method: []pack.Method{pack.SAT, pack.Sweep}[i%2], AtLeast: s.Range.AtLeast, AtMost: s.Range.AtMost})
		if err != nil {
			t.Fatalf("the subclaim %v: %v", s, err)
		}
		parts = append(parts, c)
	}
	return parts
}

func TestSubclaimsAddUpToTheBound(t *testing.T) {
	random, assembled := rand.New(rand.NewPCG(8, 8)), 0
	for i := range 60 {
		g, q := randomGame(random, 5), quantities[i%2]
		value := bruteForce(g)[q]
		subclaims, err := pack.Split(t.Context(), g, q, 12, &value, pack.Options{Budget: budget})
		if err != nil || len(subclaims) > 12 {
			t.Fatalf("%s of %v: %d subclaims, %v", q, g, len(subclaims), err)
		}
		o := pack.Options{Budget: budget, Using: proveParts(t, g, q, subclaims, []int{3, 99}[i/2%2])}
		if left := must(pack.Split(t.Context(), g, q, 12, &value, o)); len(o.Using) == len(subclaims) && len(left) > 0 {
			t.Fatalf("%s of %v: %d subclaims are left when all are proved", q, g, len(left))
		}
		mustProve(t, g, q, o, exactly(value))
		if o.AtMost = &value; q == schema.Clumsy {
			o.AtLeast, o.AtMost = &value, nil
		}
		if text := mustProve(t, g, q, o, ends(schema.Range{AtLeast: o.AtLeast, AtMost: o.AtMost})); strings.Contains(text, "rule: parts") {
			assembled++
		}
	}
	if assembled < 5 {
		t.Fatalf("only %d proofs are by parts", assembled)
	}
}

func TestPartsDoNotProveAFalseBound(t *testing.T) {
	g := rectangle("xx/x.", 5, 5)
	for _, q := range quantities {
		value := bruteForce(g)[q]
		parts := proveParts(t, g, q, must(pack.Split(t.Context(), g, q, 12, &value, pack.Options{Budget: budget})), 99)
		proof := &schema.Parts{Splits: 1000}
		for _, c := range parts {
			bounds, _ := c.Proof.(*schema.Bounds)
			number := c.Claim.Range.AtMost
			if q == schema.Clumsy {
				number = c.Claim.Range.AtLeast
			}
			proof.Parts = append(proof.Parts, schema.Part{Board: c.Claim.Board, Number: *number, Bound: bounds.Bound})
		}
		claim := func(step int) *schema.Certificate {
			r := schema.Range{AtMost: new(value - step)}
			if q == schema.Clumsy {
				r = schema.Range{AtLeast: new(value + step)}
			}
			return &schema.Certificate{Claim: schema.Claim{Game: g, Quantity: q, Range: r}, Proof: &schema.Bounds{Bound: proof}}
		}
		verified(t, claim(0))
		mustFail(t, claim(1), schema.ClassConclusion)
	}
}

// stopAfter proves with a checkpoint, and stops after so many turns.
func stopAfter(t *testing.T, turns int, g schema.Game, o pack.Options) (*schema.Certificate, error) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	o.Progress = func(string) {
		if turns--; turns < 0 {
			cancel()
		}
	}
	return pack.Prove(ctx, g, schema.Clumsy, o)
}

func TestRunsThatAreTooShortAddUpThroughACheckpoint(t *testing.T) {
	g := rectangle("xxx", 8, 8)
	for _, method := range []pack.Method{pack.Sweep, pack.SAT} {
		o := pack.Options{Budget: budget, Method: method}
		turns := 0
		counted := o
		counted.Progress = func(string) { turns++ }
		mustProve(t, g, schema.Clumsy, counted, "13..13")
		o.Checkpoint = t.TempDir()
		for run := 1; ; run++ {
			c, err := stopAfter(t, turns*2/3, g, o)
			if verified(t, c); err == nil && run > 1 {
				break
			}
			if _, undecided := errors.AsType[*work.UndecidedError](err); !undecided || run == 8 {
				t.Fatalf("%s: run %d of %d turns: %v", method, run, turns*2/3, err)
			}
		}
	}
}

func TestADamagedCheckpointIsPassedOver(t *testing.T) {
	var notices []string
	g, o := rectangle("xxx", 5, 5), pack.Options{Budget: budget, Checkpoint: t.TempDir()}
	o.Notice = func(line string) { notices = append(notices, line) }
	mustProve(t, g, schema.Clumsy, o, "5..5")
	file := must(filepath.Glob(filepath.Join(o.Checkpoint, "*.state")))[0]
	if err := os.Truncate(file, 200); err != nil {
		t.Fatal(err)
	}
	mustProve(t, g, schema.Clumsy, o, "5..5")
	mustProve(t, g, schema.Packing, o, "8..8")
	if len(notices) != 1 || !strings.Contains(notices[0], "is damaged") {
		t.Fatalf("the notices are %q", notices)
	}
}

func TestARefutationOfAStrongerBoundIsNotReused(t *testing.T) {
	g := rectangle("xx/x.", 6, 6)
	o := pack.Options{Budget: budget, Method: pack.SAT}
	o.Using, o.AtLeast = []*schema.Certificate{must(pack.Prove(t.Context(), g, schema.Clumsy, o))}, new(5)
	mustProve(t, g, schema.Clumsy, o, "5..")
}
