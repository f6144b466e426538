package patterns

import (
	"github.com/cramcert/cramcert/certify/internal/game"
	rule "github.com/cramcert/cramcert/internal/rule/patterns"
	"github.com/cramcert/cramcert/schema"
)

// checkpointName is the same for all claims. Lemmas on patterns hold whatever the claim, so any claim may resume from them.
const checkpointName = "patterns"

// learnAll takes in the lemmas of the certificates to reuse, and of the checkpoint.
func (s *search) learnAll(options game.Options) error {
	learnLines := func(lines string) int {
		before := s.proved.Load()
		for _, line := range (schema.Block{Text: lines}).Lines() {
			s.learn(rule.Statement(line))
		}
		return int(s.proved.Load() - before)
	}
	for _, c := range options.Using {
		if proof, ok := c.Proof.(*schema.Patterns); ok {
			for _, stated := range proof.Lemmas {
				p, ok := rule.Of(stated.Across, stated.Down, stated.Points)
				s.learn(p, stated.Nimber, ok)
			}
			for _, block := range proof.Packed {
				learnLines(block.Text)
			}
		}
	}
	return options.Folder(checkpointName).Load(s.ctx, learnLines)
}

// learn takes in a lemma, unless it cannot be held. One that is passed over only costs time.
func (s *search) learn(p *pattern, nimber int, ok bool) {
	if ok && nimber < 1<<14 && fitsTable(p) {
		s.addLemma(p, nimber)
	}
}
