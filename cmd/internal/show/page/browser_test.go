//go:build browsers

package page

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/cmd/internal/show/play"
	"github.com/cramcert/cramcert/cmd/internal/show/play/playtest"
	"github.com/cramcert/cramcert/verify"
)

// driver is one tab of a headless browser, which opens local files only.
type driver interface {
	name() string
	navigate(address string) error
	resize(width, height int) error
	evaluate(script string) (asJSON string, err error)
	point(x, y float64) error
	press(clicks int) error // where the mouse points
	tap(x, y float64) error
	typeKeys(keys string) error
	holdEnter() error
	picture() ([]byte, error)
}

// The keys that are no characters, as WebDriver numbers them.
const tab, enter, left, right = "\uE004", "\uE007", "\uE012", "\uE014"

type window struct{ width, height int }

var desk, phone = window{1280, 800}, window{390, 800}

type browser struct {
	*testing.T
	driver
}

func (b browser) run(name string, test func(browser)) {
	b.Run(name, func(t *testing.T) {
		b := browser{t, b.driver}
		b.use(desk)
		test(b)
	})
}

func (b browser) do(errs ...error) {
	b.Helper()
	if err := cmp.Or(errs...); err != nil {
		b.Fatal(err)
	}
}

func (b browser) use(w window) { b.do(b.resize(w.width, w.height)) }

func evaluate[T any](b browser, script string) (value T) {
	b.Helper()
	text, err := b.evaluate("JSON.stringify((() => " + script + ")() ?? null)")
	if err = cmp.Or(err, json.Unmarshal([]byte(text), &value)); err != nil {
		b.Fatalf("%.200s: %v", script, err)
	}
	return value
}

// open writes the page of a certificate, and goes to it.
func (b browser) open(s playtest.Sample) {
	b.Helper()
	member, err := play.MemberOf(s.Certificate, nil)
	b.do(err)
	var page bytes.Buffer
	b.do(Write(b.Context(), &page, member, Source{s.Name, strings.Repeat("0", 64), verify.Statement(s.Claim), "devel", s.Certificate}, 1))
	path := filepath.Join(b.TempDir(), "page.html")
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	b.do(os.WriteFile(path, page.Bytes(), 0o600), b.navigate(address.String()))
}

func (b browser) text(id string) string {
	b.Helper()
	return evaluate[string](b, `byId("`+id+`").textContent`)
}

func (b browser) want(id, part string) {
	b.Helper()
	if got := b.text(id); !strings.Contains(strings.Join(strings.Fields(got), " "), part) {
		b.Fatalf("#%s says %q, want %q in it", id, got, part)
	}
}

func (b browser) check(fault, script string) {
	b.Helper()
	if !evaluate[bool](b, script) {
		b.Fatal(fault)
	}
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

func (b browser) clickCell(cell int) { b.do(b.point(b.centre(cell)), b.press(1)) }

func (b browser) click(selector string) {
	b.Helper()
	at := evaluate[[]float64](b, fmt.Sprintf(`{
		const element = document.querySelector(%q);
		element.scrollIntoView({ block: "nearest" });
		const box = element.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	}`, selector))
	b.do(b.point(at[0], at[1]), b.press(1))
}

// screenshot saves a picture of the window in the folder CRAMCERT_SCREENSHOTS, if that is set.
func (b browser) screenshot(name string) {
	b.Helper()
	if folder := os.Getenv("CRAMCERT_SCREENSHOTS"); folder != "" {
		picture, err := b.picture()
		name = fmt.Sprintf("%s-%d-%s.png", name, evaluate[int](b, "innerWidth"), b.name())
		b.do(err, os.WriteFile(filepath.Join(folder, name), picture, 0o600))
	}
}
