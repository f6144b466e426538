package claims

import (
	"errors"
	"strings"

	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
)

// strict adds the claims of a strict list, so that it can be proved and tabulated like any other.
func (r *reader) strict(text string) {
	list, err := schema.ReadList(strings.NewReader(text))
	if located, ok := errors.AsType[*schema.Error](err); ok {
		mistake.FailOn(located.Line, "%s", located.Reason)
	}
	for i, listed := range mistake.Must(list, err) {
		c := Claim{Quantity: listed.Quantity}
		if listed.Family == nil {
			c = Single(listed.Game, listed.Quantity)
			c.Expect = question.ValueOf(listed.Claim)
		} else {
			c.Family = &Family{Text: emit.Claim(listed.Claim)}
			c.Family.Stated, _ = family.Live(listed.Claim)
			c.Name, c.described = c.Family.name(), c.Family.describe()
		}
		c.Line, c.entry = listed.Line, i
		r.Claims = append(r.Claims, c)
	}
}
