package stretch

import (
	"bytes"
	"encoding/base64"
	"encoding/gob"
	"strings"

	"github.com/cramcert/cramcert/internal/rule/stretch"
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

// restore takes in some lines, and counts their lemmas. One that is passed over only costs time.
func (p *prover) restore(lines string) (lemmas int) {
	for line := range strings.FieldsSeq(lines) {
		var r record
		if gob.NewDecoder(base64.NewDecoder(base64.StdEncoding, strings.NewReader(line))).Decode(&r) == nil {
			p.keep(&r)
			lemmas += min(1, len(r.Facts))
		}
	}
	return lemmas
}

// keep takes in a record, and saves it once the search is under way.
func (p *prover) keep(r *record) {
	p.tried[r.Tried] = true
	for _, f := range r.Facts {
		p.facts = append(p.facts, fact{f, r})
	}
	var data bytes.Buffer
	if p.saver != nil && gob.NewEncoder(&data).Encode(r) == nil {
		p.saver.Add(append(base64.StdEncoding.AppendEncode(nil, data.Bytes()), '\n'))
	}
}

// done notes a step, unless it was cut short.
func (p *prover) done(step string) {
	if p.ctx.Err() == nil {
		p.keep(&record{Tried: step})
	}
}
