package loose

// This file cuts up a long text, so that it can be sized up in little memory.

import (
	"iter"
	"strings"
)

// excerptSize is about the most bytes of a list in one excerpt.
const excerptSize = 64 << 10

// Excerpts finds the longest list of a long text. It returns the text without the items of that
// list, and the text with a few of them at a time, each with the number of lines that are left
// out before those. There are none if the text is short, or has much beside that list.
//
// The cuts go by the look of the text, so an excerpt need not be YAML.
func Excerpts(text string) (frame string, excerpts iter.Seq2[string, int]) {
	cuts := longestList(text)
	if len(cuts) < 3 || len(text) < 4*excerptSize || len(text)-cuts[len(cuts)-1]+cuts[0] > excerptSize {
		return "", nil
	}
	head, tail := text[:cuts[0]], text[cuts[len(cuts)-1]:]
	return head + tail, func(yield func(string, int) bool) {
		from, skipped := cuts[0], 0
		for i, to := range cuts[1:] {
			if i+2 < len(cuts) && cuts[i+2]-from <= excerptSize {
				continue
			}
			if !yield(head+text[from:to]+tail, skipped) {
				return
			}
			from, skipped = to, skipped+strings.Count(text[from:to], "\n")
		}
	}
}

// longestList returns where the items of a list start, and where the last ends. Its items are
// documents, lines after a dash, or mappings between [ and ].
func longestList(text string) (best []int) {
	type list struct {
		indent int
		square bool // it opens with [, and not with {
		cuts   []int
	}
	var blocks, flows []list
	end := func(open *[]list, at int) {
		cuts := (*open)[len(*open)-1].cuts
		cuts = append(cuts, at)
		if *open = (*open)[:len(*open)-1]; len(cuts) > 2 && (best == nil || at-cuts[0] > best[len(best)-1]-best[0]) {
			best = cuts
		}
	}
	at := 0
	for line := range strings.Lines(text + "\n---") {
		words := strings.TrimLeft(line, " ")
		indent, isItem := len(line)-len(words), strings.HasPrefix(words, "- ") || words == "-\n"
		if strings.HasPrefix(line, "---") {
			indent, isItem = -1, at < len(text)
		}
		if start := strings.TrimSpace(words); start == "" || start[0] == '#' {
			at += len(line)
			continue
		}
		for len(blocks) > 0 && (indent < blocks[len(blocks)-1].indent || indent == blocks[len(blocks)-1].indent && !isItem) {
			end(&blocks, min(at, len(text)))
		}
		if isItem && (len(blocks) == 0 || blocks[len(blocks)-1].indent < indent) {
			blocks = append(blocks, list{indent: indent})
		}
		if isItem {
			blocks[len(blocks)-1].cuts = append(blocks[len(blocks)-1].cuts, at)
		}
		for i := range len(line) {
			if line[i] == '{' && len(flows) > 0 && flows[len(flows)-1].square {
				flows[len(flows)-1].cuts = append(flows[len(flows)-1].cuts, at+i)
			}
			if line[i] == '{' || line[i] == '[' {
				flows = append(flows, list{square: line[i] == '['})
			} else if (line[i] == '}' || line[i] == ']') && len(flows) > 0 {
				end(&flows, at+i)
			}
		}
		at += len(line)
	}
	return best
}
