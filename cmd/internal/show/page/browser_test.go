//go:build browsers

package page

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/cramcert/cramcert/cmd/internal/show/browsertest"

	"github.com/cramcert/cramcert/cmd/internal/show/play"
	"github.com/cramcert/cramcert/cmd/internal/show/play/playtest"
	"github.com/cramcert/cramcert/verify"
)

type browser struct{ browsertest.Browser }

func (b browser) run(name string, test func(browser)) {
	b.Try(name, func(b browsertest.Browser) { test(browser{b}) })
}

func evaluate[T any](b browser, script string) T {
	b.Helper()
	return browsertest.Evaluate[T](b.Browser, script)
}

// open writes the page of a certificate, and goes to it.
func (b browser) open(s playtest.Sample) {
	b.Helper()
	member, err := play.MemberOf(s.Certificate, nil)
	b.Do(err)
	var page bytes.Buffer
	b.Do(Write(b.Context(), &page, member, Source{s.Name, strings.Repeat("0", 64), verify.Statement(s.Claim), "devel", s.Certificate}, 1))
	path := filepath.Join(b.TempDir(), "page.html")
	b.Do(os.WriteFile(path, page.Bytes(), 0o600))
	b.Open(path)
}

func (b browser) turns() int { return evaluate[int](b, "table.played.length") }

// cell returns the index of a cell.
func (b browser) cell(x, y int) int {
	return evaluate[int](b, fmt.Sprintf("table.rules.cell(%d, %d)", x, y))
}

// centre returns where a cell is in the window, and scrolls to it if it is out of sight.
func (b browser) centre(cell int) (x, y float64) {
	b.Helper()
	at := evaluate[[]float64](b, fmt.Sprintf(`{
		const [x, y] = table.rules.point(%d), spot = draw(table.board.svg, "rect", { x, y, width: 1, height: 1 });
		spot.scrollIntoView({ block: "nearest", inline: "nearest" });
		const box = spot.getBoundingClientRect();
		spot.remove();
		return [box.x + box.width / 2, box.y + box.height / 2];
	}`, cell))
	return at[0], at[1]
}

func (b browser) clickCell(cell int) { b.Do(b.Point(b.centre(cell)), b.Press(1)) }
