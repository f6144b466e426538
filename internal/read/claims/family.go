package claims

// This file reads the entries that claim something for all values of their parameters.

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/question/names"
	"github.com/cramcert/cramcert/internal/read/familyfile"
	"github.com/cramcert/cramcert/internal/read/input"
	"github.com/cramcert/cramcert/internal/read/loose"
	"github.com/cramcert/cramcert/schema"
)

// Family is what an entry claims for all values of its parameters.
type Family struct {
	Stated schema.Claim
	Open   bool   // the value is to be found
	Text   string // as a family file
	Path   string // of that file, if it is one
}

// settingKeys say how an entry is proved and written, and not what it claims.
var settingKeys = []string{"method", "timeout", "gzip", "file"}

var onlyLetters = lazy(`^[a-z]([ ,]+[a-z])*$`)

// isFamily reports whether an entry names a family, or has parameters but no ranges for them.
func isFamily(all loose.Fields) bool {
	if all["family"].Key != nil {
		return true
	}
	if f, given := all["for"]; given {
		text, err := loose.Text(f.Value)
		return err == nil && onlyLetters().MatchString(text)
	}
	where, _ := loose.Text(all["where"].Value) // what is no text is refused later
	return strings.ContainsAny(where, "abcdefghijklmnopqrstuvwxyz")
}

// family adds the claim of an entry that is a family.
func (r *reader) family(n *yaml.Node, all loose.Fields) error {
	e, settings, err := r.readKeys(all, settingKeys)
	if err != nil {
		return err
	}
	c := Claim{Line: n.Line, entry: len(r.claims), Settings: settings}
	stating := maps.Clone(all)
	for _, key := range settingKeys {
		delete(stating, key)
	}
	f, err := r.familyText(stating)
	if err != nil {
		return loose.At(n, err)
	}
	source, err := familyfile.Parse(f.Text)
	if mistake, ok := errors.AsType[*loose.Error](err); ok && f.Path == "" { // its line is not one of the list
		err = errors.New(mistake.Reason)
	}
	if err != nil && f.Path != "" {
		return loose.Errorf(n, "%s: %v", f.Path, err)
	} else if err != nil {
		return loose.Errorf(n, "in this family, which has parameters and no ranges: %v", err)
	}
	f.Stated, f.Open = source.Claim.Claim, source.Claim.IsOpen()
	c.Family, c.Quantity, c.described = &f, f.Stated.Quantity, f.describe()
	if c.Name, c.Named = e.Name, e.Name != ""; !c.Named {
		c.Name = f.name()
	}
	r.claims = append(r.claims, c)
	return loose.At(n, checkName(c.Name))
}

// familyText returns the family that some keys state, not yet parsed.
func (r *reader) familyText(stating loose.Fields) (f Family, err error) {
	named, keys := stating["family"], slices.Sorted(maps.Keys(stating))
	inline := &yaml.Node{Kind: yaml.MappingNode}
	switch {
	case named.Key == nil:
		for _, key := range keys {
			value := stating[key].Value
			if key == "prove" && value.Kind == yaml.ScalarNode {
				key, value = value.Value, &yaml.Node{Kind: yaml.ScalarNode, Value: "?"}
			}
			inline.Content = append(inline.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: key}, value)
		}
	case len(keys) > 1:
		other := slices.DeleteFunc(keys, func(key string) bool { return key == "family" })[0]
		return f, fmt.Errorf("a family states its whole claim, so %s cannot stand beside it or in its group", other)
	case named.Value.Kind == yaml.ScalarNode:
		if f.Path = named.Value.Value; !filepath.IsAbs(f.Path) {
			f.Path = filepath.Join(filepath.Dir(r.path), f.Path)
		}
		if r.input.Opened != nil {
			r.input.Opened(named.Value.Value)
		}
		f.Text, err = input.ReadText(f.Path)
		return f, err
	default:
		inline = named.Value
	}
	text, err := yaml.Marshal(inline)
	return Family{Text: string(text)}, err
}

func (f Family) describe() string {
	c := f.Stated
	piece := c.Family.Piece
	if piece == "" { // it is drawn
		piece = names.Text(c.Piece)
	}
	words := fmt.Sprintf("%s of the family %s on %s%s", c.Quantity, piece, c.Family.Board, aside(question.RuleWords(c.Game), ", "))
	if len(c.Family.Where) > 0 {
		words += " with " + strings.Join(c.Family.Where, " and ")
	}
	return words
}

// name is that of the certificate: as prove family has it for a file, and else made from the claim.
func (f Family) name() string {
	switch {
	case strings.EqualFold(filepath.Ext(f.Path), ".family"):
		return family.Name(f.Path)
	case f.Path != "":
		return family.Name(f.Path) + "-certificate"
	}
	return names.FamilyStem(f.Stated, f.Open)
}

// Split parts claims into those on one board and the families.
func Split(all []Claim) (boards, families []Claim) {
	for _, c := range all {
		if c.Family == nil {
			boards = append(boards, c)
		} else {
			families = append(families, c)
		}
	}
	return boards, families
}
