package batch

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/read/claims"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

func strips(count int) []claims.Claim {
	var all []claims.Claim
	for n := range count {
		all = append(all, claims.Single(schema.Game{
			Piece: schema.Shape{Width: 2, Height: 1}, Board: schema.Shape{Width: n + 1, Height: 1},
			Orientation: schema.Free, Topology: schema.Plane,
		}, schema.Nimber))
	}
	return all
}

// plant writes a file large enough to be shared, whose lemma is false.
func plant(t *testing.T, dir string, c claims.Claim) {
	t.Helper()
	text := fmt.Sprintf("cramcert: 1\nclaim: {piece: 2x1, board: 2x1, nimber: 0}\nproof: {rule: strategy, lemmas: [{region: 2x1, nimber: 0}]}\n#%s\n",
		strings.Repeat(" ", leastPlain))
	if err := os.WriteFile(paths(dir, c.Name)[0], []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func proveAll(t *testing.T, r Runner, all []claims.Claim) []Result {
	t.Helper()
	r.Options.Jobs, r.Options.Memory = 1, 1<<30
	var results []Result
	if err := r.Run(t.Context(), all, func(r Result) { results = append(results, r) }); err != nil {
		t.Fatal(err)
	}
	return results
}

func TestSharingIsBounded(t *testing.T) {
	all, r := strips(5*reach), &run{Runner: Runner{Dir: t.TempDir()}}
	all[1].Game.Misere = true
	for _, c := range all {
		plant(t, r.Dir, c)
	}
	tasks := tasksOf(all)
	findKin(tasks)
	for place, want := range map[int]int{0: reach, 1: 0, 2 * reach: 2 * reach} {
		if got := len(r.lemmas(tasks[place], 1<<30)); got != want {
			t.Errorf("claim %d starts from %d certificates, want %d", place, got, want)
		}
	}
}

func TestFalseNeighbourChangesNothing(t *testing.T) {
	all, dir := strips(4)[2:], t.TempDir()
	plant(t, dir, all[0])
	results := proveAll(t, Runner{Dir: dir, Shard: Shard{2, 2}}, all)
	if len(results) != 1 || !results[0].Known.Gives(question.Number(2)) {
		t.Errorf("got %+v, want nimber 2", results)
	}
}

func TestLargeCertificatesAreCompressed(t *testing.T) {
	all, dir := strips(1), t.TempDir()
	runner := Runner{Dir: dir, Options: certify.Options{Form: certify.Readable, Method: certify.Strategy}}
	all[0].Game.Board = schema.Shape{Width: 5, Height: 6}
	for _, gzip := range []*bool{nil, new(false)} {
		all[0].Gzip = gzip
		plant(t, dir, all[0]) // which must be replaced
		file := proveAll(t, runner, all)[0].Report.File
		if copies, _ := filepath.Glob(filepath.Join(dir, "*.rejected")); len(copies) != 1 || os.Remove(copies[0]) != nil {
			t.Errorf("the damaged file is kept as %v", copies)
		}
		left, _ := filepath.Glob(filepath.Join(dir, "*"))
		if len(left) != 1 || left[0] != file || strings.HasSuffix(file, ".gz") != (gzip == nil) {
			t.Errorf("the report names %s, and the folder holds %v", file, left)
		}
		if err := os.Remove(file); err != nil {
			t.Fatal(err)
		}
	}
}

func TestInOrderStopsAtTheFirstGap(t *testing.T) {
	all := strips(4)
	all[1].Method = string(certify.ReplyMap) // two cells have nimber 1, so there is none
	results := proveAll(t, Runner{Dir: t.TempDir(), InOrder: true}, all)
	if len(results) != 2 || !results[0].Known.Exact() || !results[1].Known.IsZero() {
		t.Errorf("got %+v", results)
	}
}

func TestUncheckedFileIsWhereBoundsGo(t *testing.T) {
	all, dir := strips(4)[3:], t.TempDir()
	all[0].Quantity = schema.Clumsy
	file := proveAll(t, Runner{Dir: dir}, all)[0].Report.File
	outOfTime, cancel := context.WithCancel(t.Context())
	cancel()
	tasks := tasksOf(all)
	r := &run{Runner: Runner{Dir: dir}, others: otherFiles(dir, tasks)}
	r.look(outOfTime, tasks[0], verify.Options{})
	// Only there can cramcert.Prove keep bounds from replacing it.
	if path := firstPath(dir, tasks[0]); tasks[0].settled || path != file {
		t.Errorf("new bounds would go to %s, and then replace %s", path, file)
	}
}

func TestRunsShareAFolder(t *testing.T) {
	all, r := strips(20), Runner{Dir: t.TempDir(), Options: certify.Options{Jobs: 1, Memory: 1 << 30, Checkpoint: t.TempDir()}}
	var runs sync.WaitGroup
	for range 4 {
		runs.Go(func() {
			if err := r.Run(t.Context(), all, func(r Result) {
				if !r.Known.Exact() {
					t.Errorf("claim %d: %v", r.Index, r.Err)
				}
			}); err != nil {
				t.Error(err)
			}
		})
	}
	runs.Wait()
	for _, result := range proveAll(t, r, all) {
		if !result.Skipped {
			t.Errorf("claim %d was left without a certificate", result.Index)
		}
	}
}
