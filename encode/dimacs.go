package encode

import (
	"bufio"
	"fmt"
	"io"
	"strconv"

	"github.com/cramcert/cramcert/internal/store/emit"
)

// WriteDIMACS writes the formula in the DIMACS format. Comments before the
// header map variables to the board: "c placement VARIABLE AREA" and
// "c cell VARIABLE x,y".
func (f *CNF) WriteDIMACS(w io.Writer) error {
	out := bufio.NewWriter(w) // it keeps the first error for Flush
	placements := len(f.layout.Placements)
	fmt.Fprintf(out, "c satisfiable %s\n", f.meaning)
	for variable := 1; variable <= placements; variable++ {
		fmt.Fprintf(out, "c placement %d %s\n", variable, emit.Area(f.Placement(variable)))
	}
	for c, cell := range f.cells {
		fmt.Fprintf(out, "c cell %d %d,%d\n", placements+c+1, cell.X, cell.Y)
	}
	fmt.Fprintf(out, "p cnf %d %d\n", f.variables, f.clauses)
	for clause := range f.Clauses() {
		line := out.AvailableBuffer()
		for _, literal := range clause {
			line = append(strconv.AppendInt(line, int64(literal), 10), ' ')
		}
		_, _ = out.Write(append(line, "0\n"...))
	}
	return out.Flush()
}
