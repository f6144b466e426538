package emit

import (
	"iter"
	"math/bits"
	"strconv"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// digits are the 64 digits of packed text.
const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

// blockSize keeps a block, once indented, well below the limit on a document.
const blockSize = limit.Document / 8

// Blocks gathers lines into blocks. The zero value is ready to use.
type Blocks struct {
	done []schema.Block
	open []byte
}

// Add appends a line, given without its line feed.
func (b *Blocks) Add(line []byte) {
	if len(b.open)+len(line) > blockSize {
		b.flush()
	}
	b.open = append(append(b.open, line...), '\n')
}

// Finish returns all the lines added.
func (b *Blocks) Finish() []schema.Block {
	b.flush()
	return b.done
}

func (b *Blocks) flush() {
	if len(b.open) > 0 {
		b.done = append(b.done, schema.Block{Text: string(b.open)})
		b.open = b.open[:0]
	}
}

// Lines yields the lines of some blocks.
func Lines(blocks []schema.Block) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, block := range blocks {
			for _, line := range block.Lines() {
				if !yield(line) {
					return
				}
			}
		}
	}
}

// CountLines counts the lines of some blocks.
func CountLines(blocks []schema.Block) (count int) {
	for range Lines(blocks) {
		count++
	}
	return count
}

// AppendNumber appends a packed number.
func AppendNumber(line []byte, n int) []byte {
	for ; n >= 32; n >>= 5 {
		line = append(line, digits[32|n&31])
	}
	return append(line, digits[n])
}

// AppendCells appends the cells of a frame, six to a digit with the first in its
// highest bit.
func AppendCells(line []byte, b *grid.Bitmap) []byte {
	for i := uint(0); i < uint(b.Width*b.Height); i += 6 {
		six := b.Words[i/64] >> (i % 64)
		if next := i/64 + 1; next < uint(len(b.Words)) { // the digit may straddle two words
			six |= b.Words[next] << (64 - i%64)
		}
		line = append(line, digits[bits.Reverse8(uint8(six))>>2])
	}
	return line
}

// AppendLemma appends a packed lemma. moves has the options and then the replies.
func AppendLemma(line []byte, nimber int, position *grid.Bitmap, moves []int32) []byte {
	for _, n := range [...]int{nimber, position.Width, position.Height} {
		line = append(strconv.AppendInt(line, int64(n), 10), ' ')
	}
	line = AppendCells(line, position)
	if len(moves) > 0 {
		line = append(line, ' ')
	}
	for _, m := range moves {
		line = AppendNumber(line, int(m))
	}
	return line
}

// Numbers decodes a run of packed numbers from a verified certificate.
func Numbers(run string) []int32 {
	decoded := make(schema.PackedNumbers, 0, len(run))
	_ = decoded.Decode(run, 0) // the verifier has decoded it before
	numbers := make([]int32, len(decoded))
	for i, n := range decoded {
		numbers[i] = int32(n)
	}
	return numbers
}

// Position returns the cells of a packed lemma, in the lemma's own storage.
func Position(lemma *schema.PackedLemma) grid.Bitmap {
	return grid.Bitmap{Width: lemma.Width, Height: lemma.Height, Words: lemma.Cells}
}

// Size returns the bytes of text in some blocks.
func Size(blocks []schema.Block) int {
	return seq.Sum(blocks, func(b schema.Block) int { return len(b.Text) })
}

// Cells writes cells, given in reading order, as a certificate does.
func Cells(cells []grid.Cell) string { return Area(grid.Area(cells)) }
