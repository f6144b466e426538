package familyfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/read/loose"
	"github.com/cramcert/cramcert/schema"
)

// readSymmetries reads the strategy for a drawn piece or a glued board, which is a named symmetry.
func (c reader) readSymmetries(f loose.Fields, source *family.Source) error {
	source.Symmetries = c.Symmetries()
	err := use(f["first"].Value, func(text string) error {
		name, turned := family.CutTurned(strings.ToLower(text))
		lies := text == string(schema.Upright) || text == string(schema.Turned) // as a certificate has it
		switch {
		case name == "none" && c.Winner == schema.P:
			return nil
		case !lies && !slices.Contains(centerishNames, name) || c.Winner != schema.N:
			return fmt.Errorf("for a piece that is no rectangle, or a glued board, first is centerish for N and none for P, not %q", text)
		}
		c.Family.Centerish = !turned && !lies
		source.Symmetries = slices.DeleteFunc(source.Symmetries, func(s family.Symmetry) bool { return turned != (s.First == schema.Turned) })
		return nil
	})
	if err != nil {
		return err
	}
	return use(f["replies"].Value, func(text string) error {
		name := strings.ToLower(strings.Join(strings.Fields(text), "-"))
		name = cmp.Or(strategyNames[name], name)
		source.Symmetries = slices.DeleteFunc(source.Symmetries, func(s family.Symmetry) bool { return !strings.HasPrefix(s.Name, name) })
		if len(source.Symmetries) == 0 {
			return fmt.Errorf("%q is no symmetry of this game; for a piece that is no rectangle, or a glued board, use half-turn, mirror or shift", text)
		}
		return nil
	})
}
