package emit

import (
	"strconv"

	"github.com/cramcert/cramcert/schema"
)

func (w *writer) density(p *schema.DensityProof) {
	w.line("rule: density")
	if packing := p.Witness; packing != nil {
		w.section("witness", func() {
			w.line("frame: %dx%d", packing.Width, packing.Height)
			optional(w, "skew", packing.Skew)
			w.areas("pieces", packing.Pieces)
		})
	}
	if p.Bound != nil {
		w.section("bound", func() { w.traces(p.Bound) })
	}
}

func (w *writer) traces(p *schema.Traces) {
	w.line("rule: traces")
	w.line("divisor: %d", p.Divisor)
	mappings(w, "windows", p.Windows, func(window schema.TraceWindow) {
		w.shape("cells", window.Cells)
		optional(w, "long", window.Long)
		optional(w, "at", Area(window.At))
		if window.Long == "" || window.At != nil {
			w.line("number: %d", window.Number)
		}
		if window.Long != "" {
			w.line("gain: %d", window.Gain)
		}
		weighed := func(t schema.Trace) { w.entry(t.Cells, strconv.Itoa(t.Weight)) }
		each(w, "weights", window.Traces, weighed)
		each(w, "gaps", window.Gaps, weighed)
	})
}
