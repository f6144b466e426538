package stretch

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/gob"
	"fmt"
	"strings"

	"github.com/cramcert/cramcert/certify/internal/game"
	"github.com/cramcert/cramcert/certify/internal/pack"
	"github.com/cramcert/cramcert/internal/rule/stretch"
	"github.com/cramcert/cramcert/internal/store/checkpoint"
	"github.com/cramcert/cramcert/schema"
)

// A record is a line of a checkpoint: a lemma with its facts, or a step that need not be
// taken again. Both hold whatever the claim. Its fields are a stored format.
type record struct {
	Board *schema.BoardLemma
	Strip *schema.StripLemma
	Stack *schema.StackLemma
	Facts []stretch.Fact

	Tried string
}

// saving runs a search, with a checkpoint if the options ask for one.
func (p *prover) saving(o game.Options, search func() (*schema.Certificate, error)) (c *schema.Certificate, failure error) {
	if o.Checkpoint == "" {
		return search()
	}
	quantity := map[bool]schema.Quantity{false: schema.Packing, true: schema.Clumsy}[p.clumsy]
	folder := checkpoint.Folder{Path: o.Checkpoint, Game: fmt.Sprint("formulas ", quantity, " ", pack.RulesOf(p.game))}
	lemmas := 0
	err := folder.Load(func(lines string) bool {
		for line := range strings.FieldsSeq(lines) {
			lemmas += p.restore(line)
		}
		return p.ctx.Err() == nil
	}, func(file string, why error) {
		o.Budget.Advise(fmt.Sprintf("checkpoint %s %v, and is not used", file, why))
	})
	if err != nil {
		return nil, err
	}
	if lemmas > 0 {
		o.Budget.Advise(fmt.Sprintf("resuming from %d saved lemmas", lemmas))
	}
	if err := folder.During(p.ctx, o.Interval, o.Budget.Memory, func(ctx context.Context, saver *checkpoint.Saver) {
		p.ctx, p.whole, p.saver = ctx, ctx, saver
		c, failure = search()
	}); err != nil {
		return nil, err
	}
	return c, failure
}

// restore takes in a line, and returns how many lemmas it has. One that is passed over only costs time.
func (p *prover) restore(line string) int {
	var r record
	if gob.NewDecoder(base64.NewDecoder(base64.StdEncoding, strings.NewReader(line))).Decode(&r) != nil {
		return 0
	}
	p.tried[r.Tried] = true
	for _, f := range r.Facts {
		p.facts = append(p.facts, fact{f, r.Board, r.Strip, r.Stack})
	}
	return min(1, len(r.Facts))
}

func (p *prover) save(r record) {
	var data bytes.Buffer
	if p.saver != nil && gob.NewEncoder(&data).Encode(r) == nil {
		p.saver.Add(append(base64.StdEncoding.AppendEncode(nil, data.Bytes()), '\n'))
	}
}

// done notes a step, unless it was cut short.
func (p *prover) done(step string) {
	if p.ctx.Err() == nil {
		p.tried[step] = true
		p.save(record{Tried: step})
	}
}
