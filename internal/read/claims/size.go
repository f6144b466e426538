package claims

// This file refuses what is too large before it is spelled out.

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/read/input"
	"github.com/cramcert/cramcert/internal/read/loose"
)

// Most is the most claims in an entry, and in a whole list.
const Most = 100_000

// mostDrawn is the most cells in the frames of all the boards of a list that are no plain rectangles.
const mostDrawn = 1 << 26

var (
	errTooManyClaims = fmt.Errorf("the list has more than %d claims; divide it", Most)
	errTooMuchDrawn  = fmt.Errorf("the boards that are drawn, named or played on have more than %d cells in all; shorten the ranges, or divide the list", mostDrawn)
)

// drawn returns what a member counts towards mostDrawn.
func (e Entry) drawn(m member) (int, error) {
	if len(e.After) > 0 && !grid.Listable(m.game) {
		return 0, errTooLargeToMove
	}
	if len(e.After) == 0 && m.game.Board.Rows == nil {
		return 0, nil
	}
	return m.game.Board.Width * m.game.Board.Height, nil
}

// checkSize refuses a text that names more shapes than a list has claims, or is too much YAML.
func checkSize(text string) error {
	pieces, boards, sizes, number := 0, 0, 0, 0
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(line, "#")
		number++
		pieces += strings.Count(line, "piece:") + strings.Count(line, `"piece":`)
		boards += strings.Count(line, "board:") + strings.Count(line, `"board":`)
		for i := 1; i+1 < len(line); i++ {
			if line[i] == 'x' && isDigit(line[i-1]) && isDigit(line[i+1]) {
				sizes++
			}
		}
		// A goal is one more entry. An entry may have a size in its piece, its board and its file.
		if max(pieces, boards, sizes/4) > Most+1 {
			return &loose.Error{Line: number, Reason: errTooManyClaims.Error()}
		}
	}
	return loose.CheckSize(text)
}

// tally counts claims without spelling them out. It never counts too many.
type tally struct {
	count  int
	pieces map[string]int // how many a name stands for
}

// skim counts the claims of a long text a few entries at a time, since the parser takes
// some forty times the text's size. What it cannot make out is left for the reading.
func (t *tally) skim(text string) error {
	frame, excerpts := loose.Excerpts(text)
	if excerpts == nil {
		return nil
	}
	alone := tally{pieces: t.pieces}
	if documents, err := loose.Documents(frame); err != nil || alone.addAll(documents) != nil {
		return nil
	}
	for excerpt, skipped := range excerpts {
		before := t.count
		t.count -= alone.count
		var err error
		if _, parts := loose.Excerpts(excerpt); parts != nil {
			err = t.skim(excerpt)
		} else if documents, notYAML := loose.Documents(excerpt); notYAML == nil {
			err = t.addAll(documents)
		}
		if mistake, ok := errors.AsType[*loose.Error](err); ok {
			return &loose.Error{Line: mistake.Line + skipped, Reason: mistake.Reason}
		}
		t.count = max(t.count, before)
	}
	return nil
}

func (t *tally) addAll(documents []*yaml.Node) error {
	for _, document := range documents {
		if err := t.add(document.Content[0], loose.Fields{}, 0); err != nil {
			return err
		}
	}
	return nil
}

// add counts the claims of an entry, a group or a list of
// these, and fails once that is past Most. Any other mistake is left for the reading.
func (t *tally) add(n *yaml.Node, outer loose.Fields, depth int) error {
	for _, item := range loose.Items(n) {
		all := loose.Fields{}
		if item.Tag == "!!null" {
			continue
		} else if depth > deepest || all.Add(item, allKeys...) != nil {
			t.count++
		} else if group, isGroup := all["claims"]; isGroup {
			delete(all, "claims")
			if err := t.add(group.Value, inherit(all, outer), depth+1); err != nil {
				return err
			}
		} else {
			t.count += t.least(inherit(all, outer))
		}
		if t.count > Most {
			return loose.At(item, errTooManyClaims)
		}
	}
	return nil
}

// inherit gives an entry the keys of its group that it lacks.
func inherit(own, outer loose.Fields) loose.Fields {
	for key, f := range outer {
		if _, has := own[key]; !has {
			own[key] = f
		}
	}
	return own
}

// least multiplies the lengths of an entry's lists and ranges.
func (t *tally) least(all loose.Fields) int {
	count := 1
	times := func(n int) { count = min(count*max(1, n), Most+1) }
	for _, key := range []string{"piece", "board"} {
		n := all[key].Value
		if n != nil && n.Kind == yaml.SequenceNode {
			if _, drawn := drawnRows(n); drawn {
				continue
			}
		}
		shapes := 0
		for _, item := range loose.Items(n) {
			shapes += t.shapes(key, item.Value)
		}
		times(shapes)
	}
	if e, _, err := new(reader).readKeys(all, allKeys[2:]); err == nil { // all but the shapes; a mistake counts once
		_, choices, _ := e.choices()
		times(len(e.Quantities) * len(e.Rules.Games()) * max(1, len(e.Of)))
		times(len(choices))
	}
	return count
}

var namesOfPieces = lazy(`^[\pL\d][\pL\d ,-]*$`)

// shapes counts the shapes in one text. It opens no file.
func (t *tally) shapes(key, text string) int {
	if key == "board" || !namesOfPieces().MatchString(text) {
		return 1
	}
	if _, known := t.pieces[text]; !known {
		named, _ := input.Reader{Dir: os.DevNull}.Pieces(text)
		t.pieces[text] = max(1, len(named))
	}
	return t.pieces[text]
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
