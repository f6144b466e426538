package verify

import (
	"strings"
	"testing"
)

// A few cases with long keys and many choices can fill any memory before their stop is done.
func TestEachNewCaseIsCountedAsMemory(t *testing.T) {
	const words = 1 << 10
	w := &worker{checker: &checker{ctx: t.Context(), options: Options{Memory: 1 << 20}}}
	s := &caseShard{recounter: &recounter{worker: w}, next: make(bitset, words+1), key: make(bitset, words), outboxes: make([]outbox, 1)}
	s.shards = []*caseShard{s}
	err := w.try(0, func() {
		for from := range 200 {
			s.send(from, 0, &landing{words: words})
		}
	})
	if err == nil || !strings.Contains(err.Error(), "memory") {
		t.Errorf("got %v", err)
	}
}
