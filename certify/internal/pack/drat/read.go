package drat

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/cramcert/cramcert/encode"
	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// Trim returns the LRAT steps for a DRAT or LRAT file: text or binary, and
// compressed or not. It may take so many bytes. The hints of an LRAT file are found afresh.
func Trim(ctx context.Context, cnf *encode.CNF, file io.Reader, memory int64) (_ []schema.Block, err error) {
	defer mistake.Catch(&err)
	in := mistake.Must(unpacked(ctx, file))
	p := New(cnf, memory)
	steps := p.newStepReader(in)
	known, numbered := index{}, map[int64]Ref{}
	for c := range p.originals {
		known.add(p, c)
	}
	forget := func(id int64) {
		if c, added := numbered[id]; added {
			delete(numbered, id)
			p.Delete(c)
		} else if 1 <= id && id <= int64(p.originals) {
			p.Delete(Ref(id - 1))
		}
	}
	for !p.Complete() {
		switch err := steps.read(forget); {
		case ctx.Err() != nil:
			return nil, context.Cause(ctx)
		case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
			return nil, ErrIncomplete
		case err != nil:
			return nil, err
		case !steps.deleted:
			c := mistake.Must(p.Add(steps.literals))
			if steps.lrat {
				numbered[steps.id] = c
			} else {
				known.add(p, c)
			}
		case !steps.lrat:
			p.Delete(known.take(p, steps.literals))
		}
	}
	return p.LRAT(ctx, 1)
}

// stepReader reads the four formats, whose steps are alike but for how a number is written.
type stepReader struct {
	in           *bufio.Reader
	binary, lrat bool
	plainIDs     bool // binary LRAT as CaDiCaL 1 has it, with a step's own number not doubled
	longest      int  // the most literals in a step
	line         int
	word         []byte

	// The last step.
	deleted  bool
	id       int64 // in LRAT
	literals []int32
}

// newStepReader tells the formats apart. Only a binary step ends in a zero byte. The
// first clause that LRAT adds opens with its own number, which is too large for a literal.
func (p *Proof) newStepReader(in *bufio.Reader) *stepReader {
	const repeats = 1 << 10
	head, _ := in.Peek(in.Size()) // a failure shows again in the first read
	r := &stepReader{in: in, binary: bytes.IndexByte(head, 0) >= 0, longest: 2*int(p.variables) + repeats, line: 1}
	if r.binary {
		for step := range bytes.SplitSeq(head, []byte{0}) {
			if rest, added := bytes.CutPrefix(step, []byte("a")); added {
				n, _ := binary.Uvarint(rest)
				r.lrat = n > uint64(2*p.variables+1) && n > uint64(p.originals) && n <= math.MaxInt32
				r.plainIDs = n <= 2*uint64(p.originals)
				break
			}
		}
		return r
	}
	for line := range bytes.Lines(head) {
		if words := strings.Fields(string(line)); len(words) > 0 && words[0][0] != 'c' {
			n, err := strconv.ParseInt(words[0], 10, 64)
			hinted := slices.Contains(words[:len(words)-1], "0")
			r.lrat = err == nil && (len(words) > 1 && words[1] == "d" || hinted && n > int64(p.variables))
			break
		}
	}
	return r
}

// read reads a step, and tells forget of the clauses that LRAT deletes.
func (r *stepReader) read(forget func(id int64)) (err error) {
	defer mistake.Catch(&err)
	r.deleted, r.literals = false, r.literals[:0]
	if r.binary {
		r.binaryOpening()
	} else {
		r.textOpening()
	}
	for {
		switch n := r.number(); {
		case n == 0:
			for hinted := r.lrat && !r.deleted; hinted; {
				hinted = r.number() != 0
			}
			return nil
		case r.lrat && r.deleted:
			forget(n)
		case int64(int32(n)) != n:
			return r.noLiteral(strconv.FormatInt(n, 10))
		case len(r.literals) == r.longest:
			return fmt.Errorf("%w: a clause goes on for more than %d literals, which the CNF has not; a step ends in 0", ErrInvalid, r.longest)
		default:
			r.literals = append(r.literals, int32(n))
		}
	}
}

func (r *stepReader) binaryOpening() {
	kind := mistake.Must(r.in.ReadByte())
	if kind != 'a' && kind != 'd' {
		mistake.Fail("%w: a step of binary DRAT starts with a or d, not with the byte %#02x", ErrInvalid, kind)
	}
	if r.deleted = kind == 'd'; r.lrat && !r.deleted {
		id := mistake.Must(binary.ReadUvarint(r.in))
		if !r.plainIDs {
			id >>= 1
		}
		r.id = int64(id)
	}
}

func (r *stepReader) textOpening() {
	if r.lrat {
		r.id = r.number()
	}
	if mistake.Check(r.nextWord()); string(r.word) == "d" {
		r.deleted, r.word = true, r.word[:0]
	}
}

// number reads a signed number, starting with the word that textOpening has left.
func (r *stepReader) number() int64 {
	if r.binary {
		n := mistake.Must(binary.ReadUvarint(r.in))
		if n == 1 {
			mistake.Check(r.noLiteral("1"))
		}
		return int64(n>>1) * (1 - 2*int64(n&1))
	}
	if len(r.word) == 0 {
		mistake.Check(r.nextWord())
	}
	n, err := strconv.ParseInt(string(r.word), 10, 64)
	if err != nil {
		mistake.Check(r.noLiteral(string(r.word)))
	}
	r.word = r.word[:0]
	return n
}

func (r *stepReader) noLiteral(word string) error {
	if r.binary {
		return fmt.Errorf("%w: %s is no literal of binary DRAT", ErrInvalid, word)
	}
	return fmt.Errorf("%w: line %d has %q where DRAT has a literal", ErrInvalid, r.line, word)
}

// nextWord skips blanks and comments, and reads a word or the start of a long one.
func (r *stepReader) nextWord() error {
	const longest = 24
	r.word = r.word[:0]
	for comment := false; len(r.word) < longest; {
		b, err := r.in.ReadByte()
		blank := b <= ' '
		switch {
		case errors.Is(err, io.EOF) && len(r.word) > 0:
			return nil
		case err != nil:
			return err
		case blank && len(r.word) > 0:
			return r.in.UnreadByte()
		case b == '\n':
			r.line++
			comment = false
		case b == 'c' && len(r.word) == 0:
			comment = true
		case !blank && !comment:
			r.word = append(r.word, b)
		}
	}
	return nil
}

// index finds the clause that a deletion means, by a hash of its literals.
type index map[uint64][]Ref

func hash(lits []lit) uint64 {
	return seq.Sum(lits, func(l lit) uint64 { return arena.Mix(0, uint64(l)) })
}

func (x index) add(p *Proof, c Ref) {
	h := hash(p.literals(c))
	x[h] = append(x[h], c)
}

// take removes and returns a clause with these literals, or none.
func (x index) take(p *Proof, literals []int32) Ref {
	if slices.ContainsFunc(literals, p.foreign) {
		return none
	}
	lits := appendLits(make([]lit, 0, len(literals)), literals)
	h := hash(lits)
	for i, c := range slices.Backward(x[h]) {
		if slices.Equal(lits, slices.Sorted(slices.Values(p.literals(c)))) {
			x[h] = slices.Delete(x[h], i, i+1)
			if len(x[h]) == 0 {
				delete(x, h)
			}
			return c
		}
	}
	return none
}
