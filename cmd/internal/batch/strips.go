package batch

// This file proves many counts on one strip by their recurrence.

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/audit"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/read/claims"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// BlockOf returns the game of a recurrence that gives a count on a rectangle. Its block is one cell long.
func BlockOf(g schema.Game, way schema.Direction) (block schema.Game, ok bool) {
	block = g
	block.Counted.Repeat = way
	block = stretched(block, 1)
	if _, err := question.Checked(block, schema.Recurrence); err != nil || g.Board.Rows != nil {
		return block, false
	}
	_, ok = audit.Blocks(block, g)
	return block, ok
}

func stretched(block schema.Game, length int) schema.Game {
	if block.Counted.Repeat == schema.Across {
		block.Board.Width = length
	} else {
		block.Board.Height = length
	}
	return block
}

// member is a claim on a strip.
type member struct {
	claims.Claim
	block           schema.Game
	length, breadth int
}

// stripsOf returns the strips that have enough claims to be worth a recurrence, from narrow to wide and from short to long.
func stripsOf(all []claims.Claim) [][]member {
	const least = 32
	var members []member
	for _, c := range all {
		if c.Family != nil || c.Quantity != schema.Count || c.Named || c.Method != "" {
			continue
		}
		if block, ok := BlockOf(c.Game, schema.Across); ok {
			members = append(members, member{c, block, c.Game.Board.Width, c.Game.Board.Height})
		}
		if block, ok := BlockOf(c.Game, schema.Down); ok {
			members = append(members, member{c, block, c.Game.Board.Height, c.Game.Board.Width})
		}
	}
	slices.SortStableFunc(members, func(a, b member) int { return cmp.Or(a.breadth-b.breadth, a.length-b.length) })
	strips := seq.Group(members, func(m member) question.Question { return question.Ask(m.block, schema.Recurrence) })
	return seq.Filter(strips, func(strip []member) bool { return len(strip) >= least })
}

// proveStrips returns the claims that are left to prove. On each strip it counts the short boards one by one. Their
// time tells what the long ones would take, and the recurrence gets half of that. The first strip to fail is the last.
func (v *Values) proveStrips(ctx context.Context, runner Runner, all []claims.Claim) (left []claims.Claim, err error) {
	const leastTime, longestBlock = 3 * time.Second, 6
	tried := map[string]bool{}
	open := func(c claims.Claim) bool { return !tried[c.Name] && (c.Family != nil || !v.inStrip(c)) }
	length := func(m member) float64 { return float64(m.length) }
	for _, strip := range stripsOf(all) {
		strip = seq.Filter(strip, func(m member) bool { return open(m.Claim) })
		short := 1 + slices.IndexFunc(strip, func(m member) bool { return m.length >= 2*m.breadth })
		if short == 0 || short == len(strip) || cmp.Or(runner.Options.Method, certify.Auto) != certify.Auto {
			continue
		}
		start, step := time.Now(), 0
		err = v.run(ctx, runner, seq.Map(strip[:short], func(m member) claims.Claim { tried[m.Name] = true; return m.Claim }))
		if last := strip[short-1]; err != nil || !v.Value(last.Game, last.Quantity).Exact() {
			break
		}
		for _, m := range strip {
			step = expr.GCD(step, m.length)
		}
		if step > longestBlock {
			step = 1
		}
		whole := claims.Single(stretched(strip[0].block, step), schema.Recurrence)
		share := time.Since(start).Seconds() * seq.Sum(strip[short:], length) / seq.Sum(strip[:short], length) / 2
		whole.Timeout = max(leastTime, time.Duration(min(share, 1e6))*time.Second)
		err = runner.Run(ctx, []claims.Claim{whole}, func(r Result) { // if it fails, the boards are counted one by one
			for _, fact := range r.Facts {
				v.Add(fact)
			}
		})
		if err != nil || !v.inStrip(strip[short].Claim) {
			break
		}
	}
	return seq.Filter(all, open), err
}

func (v *Values) inStrip(c claims.Claim) bool {
	place, _ := v.Strips.Find(c.Game, c.Quantity)
	return place >= 0
}
