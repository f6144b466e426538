//go:build unix

package main

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
)

var (
	boards    = flag.String("boards", strings.Join(oddBoards(36, 45), " "), "the `boards` for dominoes")
	otherList = flag.String("others", "outcome:square2:9x9 outcome:square3:14x14 nimber:L3:6x7 nimber:domino:1000x1 nimber:L3:200x2", "other `games`, as quantity:piece:board")
)

// oddBoards lists, by their cells, the boards of some sizes that have an odd side and none under 3.
// Any other is won by copying the opponent, or is a strip.
func oddBoards(least, most int) (names []string) {
	for cells := least; cells <= most; cells++ {
		for height := 3; height*height <= cells; height++ {
			if width := cells / height; width*height == cells && (width|height)&1 != 0 {
				names = append(names, fmt.Sprintf("%dx%d", width, height))
			}
		}
	}
	return names
}

// prove returns the command that proves a claim on a path of the search, or on the fastest.
func prove(quantity, piece, board, path, jobs, file string) command {
	words := proving(quantity, piece, board, file, "--method", "strategy", "--memory", "2GiB", "--jobs", jobs)
	return append(command{"env", kernelVariable + "=" + path}, words...)
}

const kernelVariable = "CRAMCERT_KERNEL"

// paths lists those that this processor has, the fastest first. The program says so of any other.
func paths() (names []string) {
	for _, name := range []string{"avx2", "neon", "plain"} {
		words := prove("nimber", "domino", "3x3", name, "1", os.DevNull)
		said, err := exec.Command(words[0], words[1:]...).CombinedOutput()
		if err != nil {
			mistake.Fail("%s: %w", said, err)
		}
		if !bytes.Contains(said, []byte(kernelVariable)) {
			names = append(names, name)
		}
	}
	return names
}

// A trial is the cost of the peer, of proving a claim with two jobs, and with one on each path, and
// of verifying the last certificate.
type trial struct {
	value             string
	peer, two, verify cost
	one               []cost
}

func try(quantity, piece, board, file string, paths []string, peer *rival) (t trial) {
	alone := seq.Map(paths, func(path string) runner { return prove(quantity, piece, board, path, "1", file) })
	costs := measure(slices.Concat([]runner{peer, prove(quantity, piece, board, "", "2", file)}, alone, []runner{ours("cramverify", file)})...)
	t.peer, t.two, t.one, t.verify = costs[0], costs[1], costs[2:len(costs)-1], costs[len(costs)-1]
	t.value = fmt.Sprint(mistake.Must(t.two.report()).Value)
	return t
}

// proving lists the costs of proving, in the order of the columns.
func (t trial) proving() []cost { return append(slices.Clone(t.one), t.two) }

// times gives the cells for those costs and for verifying, and then for the most memory.
func (t trial) times() (cells string) {
	var most int64
	for _, c := range t.proving() {
		cells, most = cells+fmt.Sprintf("%.2f | ", c.seconds), max(most, c.mebibytes)
	}
	return cells + fmt.Sprintf("%.2f | %d", t.verify.seconds, most)
}

// heading prints that of a table, with the columns of times in the middle.
func heading(before string, paths []string, after string) {
	line := "| " + before + " | " + strings.Join(paths, " s | ") + " s | 2 jobs s | Verify s | Prove MiB |" + after
	fmt.Println(line + "\n" + strings.Repeat("|---", strings.Count(line, "|")-1) + "|")
}

// games times the nimbers of dominoes, and then some other games.
func games(file string) {
	paths := paths()
	heading("Board | Nimber | Peer s | Times as fast", paths, " Verify MiB | Lemmas | Gzipped bytes a move |")
	ratios := make([][]float64, len(paths)+2) // by column
	var gains []float64                       // of the second job
	for board := range strings.FieldsSeq(*boards) {
		t := try("nimber", "domino", board, file, paths, rivalOn(board))
		other := t.peer.seconds
		lemmas, perMove := weigh(file)
		over := map[bool]string{true: "over "}[other >= peerLimit.Seconds()]
		for i, c := range append(t.proving(), t.verify) {
			ratios[i] = append(ratios[i], other/c.seconds)
		}
		gains = append(gains, t.one[0].seconds/t.two.seconds)
		row("%s | %s | %s%.2f | %s%.1f | %s | %d | %d | %.2f", board, t.value, over, other, over, other/t.one[0].seconds, t.times(), t.verify.mebibytes, lemmas, perMove)
	}
	summary := func(name string, of func([]float64) float64) {
		row("%s | | | |%s | | |", name, seq.Join(ratios, "", func(column []float64) string { return fmt.Sprintf(" **%.1f** |", of(column)) }))
	}
	summary("times as fast as the peer: mean", geometricMean)
	summary("worst", slices.Min)
	fmt.Printf("\nTwo jobs are %.2f times as fast as one.\n\n", geometricMean(gains))

	heading("Piece | Board | Value", paths, "")
	for name := range strings.FieldsSeq(*otherList) {
		words := fields(name, "quantity:piece:board")
		t := try(words[0], words[1], words[2], file, paths, &rival{})
		row("%s | %s | %s | %s", words[1], words[2], t.value, t.times())
	}
}

func geometricMean(ratios []float64) float64 {
	var sum float64
	for _, ratio := range ratios {
		sum += math.Log(ratio)
	}
	return math.Exp(sum / float64(len(ratios)))
}

// row prints a row of a table, with a dash for what takes a peer when there is none.
func row(format string, cells ...any) {
	fmt.Println("|", strings.ReplaceAll(fmt.Sprintf(format, cells...), "NaN", "-"), "|")
}

// weigh counts the packed lemmas of a certificate, and its gzipped bytes for each move that they answer.
// It holds neither in memory, as the peak of a later command would count what this program has held.
func weigh(file string) (lemmas int, perMove float64) {
	plain, compressed := mistake.Must(os.Open(file)), mistake.Must(os.Create(file+".gz"))
	zipped := gzip.NewWriter(compressed)
	lines, moves := bufio.NewScanner(io.TeeReader(plain, zipped)), 0
	for lines.Scan() {
		var lemma schema.PackedLemma
		if lemma.Decode(strings.TrimSpace(lines.Text()), 0) == nil {
			lemmas, moves = lemmas+1, moves+len(emit.Numbers(lemma.Moves))-lemma.Nimber
		}
	}
	mistake.Check(errors.Join(lines.Err(), zipped.Close(), plain.Close(), compressed.Close()))
	return lemmas, float64(mistake.Must(os.Stat(compressed.Name())).Size()) / float64(moves)
}
