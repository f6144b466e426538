package sat

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"

	"github.com/cramcert/cramcert/encode"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/schema"
)

// A program that imports this module chooses the gini that is linked, and may
// choose another than the one whose private fields are known here.
const (
	giniPath    = "github.com/go-air/gini"
	giniVersion = "v1.0.4"
)

// ErrGini is wrapped by every error that is the fault of the linked gini.
var ErrGini = errors.New("the built-in SAT solver cannot be used")

func unusable(why string) error {
	return fmt.Errorf("%w, as %s: build with %s %s and no replacement for it, or use the solver cadical or kissat", ErrGini, why, giniPath, giniVersion)
}

// usable checks the linked gini, once.
var usable = sync.OnceValue(func() error {
	if build, ok := debug.ReadBuildInfo(); ok {
		if err := checkVersion(build.Deps); err != nil {
			return err
		}
	}
	return selfTest(func(*Gini) {})
})

// checkVersion passes a list without gini, since not every build records its modules.
func checkVersion(modules []*debug.Module) error {
	for _, m := range modules {
		switch r := m.Replace; {
		case m.Path != giniPath:
		case r == nil && m.Version != giniVersion:
			return unusable("this program was built with gini " + m.Version)
		case r != nil && (r.Path != giniPath || r.Version != giniVersion):
			return unusable(fmt.Sprintf("this program was built with %s %s in place of gini", r.Path, r.Version))
		}
	}
	return nil
}

// selfTest has gini find two L trominoes on 3x3, and prove that three do not fit.
// Its own tests put faults into each solver.
func selfTest(alter func(*Gini)) (err error) {
	defer mistake.Catch(&err)
	ctx := context.Background()
	for most := 1; most <= 2; most++ {
		cnf := mistake.Must(encode.Counterexample(ctx, trominoes(most), schema.Placements))
		proof := NewProof(cnf, nil)
		g := mistake.Must(load(ctx, proof, 0))
		alter(g)
		packing, _, err := g.Run(ctx, 100*tickEffort)
		switch {
		case err != nil:
			return err
		case most == 2 && proof.Refuted():
			_, err = proof.LRAT(ctx, 1<<20, 1)
			return err
		case len(packing) <= most:
			return unusable("gini does not solve a small test")
		}
	}
	return unusable("gini solves a test that has no solution")
}

// trominoes claims that at most so many L trominoes fit on 3x3.
func trominoes(most int) schema.Claim {
	piece := schema.Shape{Width: 2, Height: 2, Rows: []string{"xx", "x."}}
	return schema.Claim{Game: schema.Game{Piece: piece, Board: schema.Shape{Width: 3, Height: 3}}, Quantity: schema.Packing, Range: schema.Range{AtMost: &most}}
}

// survive, when deferred, turns a panic into an error.
func survive(err *error) {
	if cause := recover(); cause != nil {
		*err = unusable(fmt.Sprintf("gini failed (%v)", cause))
	}
}
