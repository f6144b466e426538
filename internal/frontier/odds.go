package frontier

// This file adds up all the fillings of a window without a loop or gaps, each as the product of the odds of its traces.

import (
	"math"
	"slices"
)

// Odds has room for those sums.
type Odds struct {
	*Fillings
	ahead  [][]float64 // of the ways to each case, scaled
	scales []float64   // by step
	behind [2][]float64
}

// NewOdds makes that room.
func (f *Fillings) NewOdds() *Odds {
	o, widest := &Odds{Fillings: f, scales: make([]float64, len(f.Steps))}, 0
	for _, cases := range f.Cases {
		o.ahead, widest = append(o.ahead, make([]float64, cases.Len)), max(widest, cases.Len)
	}
	o.behind = [2][]float64{make([]float64, widest), make([]float64, widest)}
	return o
}

// Chances returns the logarithm of the sum, and the share of it that has each trace.
func (o *Odds) Chances(odds []float64) (log float64, chances []float64) {
	of := func(step, choice int) float64 {
		if t := o.Steps[step].Choices[choice].Placement; t >= 0 {
			return odds[t] * o.scales[step]
		}
		return o.scales[step]
	}
	o.ahead[0][0] = 1
	for step := range o.Steps {
		before, after := o.ahead[step], o.ahead[step+1]
		o.scales[step] = 1 / slices.Max(before)
		log -= math.Log(o.scales[step])
		clear(after)
		for choice, links := range o.Links[step] {
			times := of(step, choice)
			for _, l := range links {
				after[l.To] += times * before[l.From]
			}
		}
	}
	total := o.ahead[len(o.Steps)][0]
	chances, after, before := make([]float64, len(odds)), o.behind[0], o.behind[1]
	after[0] = 1 / total
	for step := len(o.Steps) - 1; step >= 0; step, after, before = step-1, before, after {
		ahead := o.ahead[step]
		clear(before[:len(ahead)])
		for choice, links := range o.Links[step] {
			times, sum := of(step, choice), 0.0
			for _, l := range links {
				ways := times * after[l.To]
				before[l.From] += ways
				sum += ways * ahead[l.From]
			}
			if t := o.Steps[step].Choices[choice].Placement; t >= 0 {
				chances[t] = sum
			}
		}
	}
	return log + math.Log(total), chances
}
