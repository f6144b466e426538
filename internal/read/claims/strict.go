package claims

import (
	"cmp"
	"errors"
	"strings"

	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
)

// strict adds the claims of a strict list, so that it can be proved and tabulated like any other.
func (r *reader) strict(text string) error {
	list, err := schema.ReadList(strings.NewReader(text))
	if mistake, ok := errors.AsType[*schema.Error](err); ok {
		return &Error{r.path, mistake.Line, mistake.Reason}
	}
	for i, listed := range list {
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
		r.claims = append(r.claims, c)
	}
	return cmp.Or(err, r.separateNames())
}
