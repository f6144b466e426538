package schema

// This file holds the rules traces and density, and reads their keys.

import (
	"math/big"
	"strings"
)

// Traces is a sum of windows in which each placement has a weight of its own.
type Traces struct {
	Divisor int
	Windows []TraceWindow
}

// TraceWindow bounds the weight of what a packing leaves in each copy of a small area.
type TraceWindow struct {
	Cells  Shape
	At     Area // the anchors of the copies; nil in a density
	Number int
	Long   Direction // empty unless some of its columns or rows repeat
	Gain   int       // what each repeat adds to Number
	Traces []Trace
	Gaps   []Trace // in a density: sets of cells that weigh something where no trace meets them
	Line   int
}

// Trace is the cells that a placement has in a window, with its weight there.
type Trace struct {
	Cells  Area
	Weight int
	Line   int
}

// DensityProof proves the ends of a density.
type DensityProof struct {
	Witness *PeriodicPacking // nil if there is none
	Bound   *Traces          // likewise
}

// PeriodicPacking is some pieces, repeated by the steps (Width, 0) and (Skew, Height).
type PeriodicPacking struct {
	Width, Height, Skew int
	Pieces              []Area
}

func (*Traces) boundProof()  {}
func (*DensityProof) proof() {}

func (n node) traces(window func(node) TraceWindow) *Traces {
	n.allow("rule", "divisor", "windows")
	return &Traces{Divisor: n.required("divisor").positive(), Windows: list(n.optional("windows"), window)}
}

// placedWindow reads a window on one board.
func (n node) placedWindow() TraceWindow {
	n.allow("cells", "at", "number", "weights")
	return n.stretchedWindow()
}

func (n node) stretchedWindow() TraceWindow {
	w := n.traceWindow("at", "number")
	w.At, w.Number = n.required("at").area(), n.required("number").signed()
	return w
}

// planeWindow reads a window of a density.
func (n node) planeWindow() TraceWindow {
	if !n.optional("long").present() {
		w := n.traceWindow("number", "gaps")
		w.Number = n.required("number").signed()
		return w
	}
	w := n.traceWindow("gaps")
	if w.Long == Across && w.Cells.Width != 1 || w.Long == Down && w.Cells.Height != 1 {
		fail(ClassMalformed, n.Line, "a long window of a density is written as one of its columns, or rows")
	}
	return w
}

// traceWindow reads what all windows have, in a mapping that may have some other keys.
func (n node) traceWindow(others ...string) TraceWindow {
	n.allow(append(others, "cells", "long", "gain", "weights")...)
	w := TraceWindow{Cells: n.required("cells").shape(), Line: n.Line}
	weighed := func(cells, weight node) Trace { return Trace{cells.area(), weight.signed(), cells.Line} }
	w.Traces, w.Gaps = mapping(n.optional("weights"), weighed), mapping(n.optional("gaps"), weighed)
	if n.optional("long").present() || n.optional("gain").present() {
		w.Long, w.Gain = oneOf(n.required("long"), Across, Down), n.required("gain").signed()
		if w.Cells.Rows != nil {
			fail(ClassMalformed, n.Line, "the cells of a long window are written WIDTHxHEIGHT")
		}
	}
	return w
}

func (n node) signed() int {
	if digits, negative := strings.CutPrefix(n.integer(), "-"); negative {
		return -number(digits, n.Line)
	}
	return n.number()
}

func (n node) densityProof() *DensityProof {
	n.allow("rule", "witness", "bound")
	p := &DensityProof{}
	if witness := n.optional("witness"); witness.present() {
		p.Witness = witness.periodicPacking()
	}
	if bound := n.optional("bound"); bound.present() {
		if rule := bound.required("rule"); rule.text() != "traces" {
			fail(ClassUnknownRule, rule.Line, "a density is bounded by the rule traces, not %.40q", rule.Value)
		}
		p.Bound = bound.traces(node.planeWindow)
	}
	return p
}

func (n node) periodicPacking() *PeriodicPacking {
	n.allow("frame", "skew", "pieces")
	frame := n.required("frame").shape()
	p := &PeriodicPacking{Width: frame.Width, Height: frame.Height, Pieces: list(n.optional("pieces"), node.area)}
	if skew := n.optional("skew"); skew.present() {
		p.Skew = skew.number()
	}
	if frame.Rows != nil || p.Skew >= p.Width {
		fail(ClassMalformed, n.Line, "the frame of a witness is written WIDTHxHEIGHT, and its skew is below that width")
	}
	return p
}

func (n node) fractions() Fractions {
	f := Fractions{}
	f.AtLeast, f.AtMost = ends(n, node.fraction)
	if f.AtLeast != nil && f.AtMost != nil && f.AtLeast.Cmp(f.AtMost) > 0 {
		fail(ClassMalformed, n.Line, "at-least is above at-most")
	}
	return f
}

// fraction returns nil for a missing node.
func (n node) fraction() *big.Rat {
	if !n.present() {
		return nil
	}
	above, below, divided := strings.Cut(n.text(), "/")
	if !divided {
		below = "1"
	}
	f := big.NewRat(int64(number(above, n.Line)), int64(max(1, number(below, n.Line))))
	if f.RatString() != n.Value {
		fail(ClassMalformed, n.Line, "%.40q is not a fraction in its lowest terms", n.Value)
	}
	return f
}
