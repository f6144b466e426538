package frontier

import (
	"math"
	"slices"

	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/seq"
)

// A Cycle is all the cases of some steps that repeat without end. Those before the
// first step are the cuts, and cut 0 is the start.
type Cycle struct {
	Steps      []Step
	Cases      []Cases    // before each step
	Links      [][][]Link // by step and choice
	Size, Ways int        // cases in all, and links

	linked func(step, choice int) // unless nil, is told of each new link
}

// A Link leads from a case to one before the next step, by their numbers.
type Link struct{ From, To int32 }

// Explore finds the cases that a start leads to, unless check stops it. After the last step, the
// items move down by a period, and those that come in at the top are open.
func Explore(steps []Step, start arena.Set, period int, check func(*Cycle) error) (*Cycle, error) {
	c := newCycle(steps, start, len(steps))
	if err := c.follow(0, len(steps), 0, period, check); err != nil {
		return nil, err
	}
	return c, nil
}

// newCycle has room for so many tables of cases, and the start in the first.
func newCycle(steps []Step, start arena.Set, tables int) *Cycle {
	c := &Cycle{Steps: steps, Cases: slices.Repeat([]Cases{{Words: len(start)}}, tables)}
	c.Links = seq.Map(steps, func(s Step) [][]Link { return make([][]Link, len(s.Choices)) })
	c.Cases[0].Number(start)
	return c
}

// follow takes the cases before one step through those below an end, and into some table. If that is where they
// came from, it goes on until none is new.
func (c *Cycle) follow(first, end, into, period int, check func(*Cycle) error) error {
	next, done := make(arena.Set, c.Cases[first].Words), make([]int, len(c.Steps))
	for s := first; s < end && done[s] < c.Cases[s].Len; {
		after := s + 1
		if after == end {
			after = into
		}
		for ; done[s] < c.Cases[s].Len; done[s]++ {
			c.Steps[s].Split(c.Cases[s].At(done[s]), next, func(choice int) {
				for w := 0; w < len(next) && s == end-1; w++ {
					next[w] = next.Word(period + 64*w)
				}
				link := Link{int32(done[s]), int32(c.Cases[after].Number(next))}
				if c.Links[s][choice], c.Ways = append(c.Links[s][choice], link), c.Ways+1; c.linked != nil {
					c.linked(s, choice)
				}
			})
			c.Size++
			if err := check(c); err != nil {
				return err
			}
		}
		if into != first {
			c.Cases[s].forget()
		}
		s = after
	}
	return nil
}

// unreached is the weight of a case that no choices lead to.
const unreached = math.MinInt32

// heaviest takes the greatest weight of each cut round the cycle. It returns those before each step, and after the last.
func (c *Cycle) heaviest(cuts []int32) [][]int32 {
	weights := [][]int32{cuts}
	for s, step := range c.Steps {
		before, after := weights[s], slices.Repeat([]int32{unreached}, c.Cases[(s+1)%len(c.Steps)].Len)
		for choice, links := range c.Links[s] {
			for _, l := range links {
				if before[l.From] != unreached {
					after[l.To] = max(after[l.To], before[l.From]+step.Choices[choice].Weight)
				}
			}
		}
		weights = append(weights, after)
	}
	return weights
}

// back returns the placements of a heaviest way round the cycle to a cut, the last first, and the cut that it comes from.
func (c *Cycle) back(cuts []int32, at int32) (placements []int32, from int32) {
	weights := c.heaviest(cuts)
	for s, step := range slices.Backward(c.Steps) {
		for choice, made := range step.Choices {
			leads := func(l Link) bool { return l.To == at && weights[s][l.From] == weights[s+1][at]-made.Weight }
			if k := slices.IndexFunc(c.Links[s][choice], leads); k >= 0 {
				if at = c.Links[s][choice][k].From; made.Placement >= 0 {
					placements = append(placements, made.Placement)
				}
				break
			}
		}
	}
	return placements, at
}
