//go:build browsers

// Package browsertest drives headless Chromium and Firefox, for the tests of pages.
package browsertest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// driver is one tab of a headless browser, which opens only the test's own pages.
type driver interface {
	Navigate(address string) error
	Point(x, y float64) error
	Press(clicks int) error // where the mouse points
	Tap(x, y float64) error
	TypeKeys(keys string) error
	HoldEnter() error

	name() string
	resize(width, height int) error
	evaluate(script string) (asJSON string, err error)
	picture() ([]byte, error)
	choose(id string, paths []string) error
	downloads() (folder string, err error)
}

// The keys that are no characters, as WebDriver numbers them.
const (
	Tab   = "\uE004"
	Enter = "\uE007"
	Left  = "\uE012"
	Up    = "\uE013"
	Right = "\uE014"
	Down  = "\uE015"
)

// Window is a size in pixels.
type Window struct{ Width, Height int }

// The sizes at which pages are tried.
var (
	Desk  = Window{1280, 800}
	Phone = Window{390, 800}
)

// Browser is a tab, with the test that uses it.
type Browser struct {
	*testing.T
	driver
}

// Chromium starts that browser, or skips the test if it is missing.
func Chromium(t *testing.T) Browser { return Browser{t, newChromium(t)} }

// Firefox does likewise.
func Firefox(t *testing.T) Browser { return Browser{t, newFirefox(t)} }

// InBoth runs a test in each browser.
func InBoth(t *testing.T, test func(Browser)) {
	t.Run("chromium", func(t *testing.T) { Chromium(t).Try("at a desk", test) })
	t.Run("firefox", func(t *testing.T) { Firefox(t).Try("at a desk", test) })
}

// Try runs a subtest, which starts at a desk.
func (b Browser) Try(name string, test func(Browser)) {
	b.Run(name, func(t *testing.T) {
		b := Browser{t, b.driver}
		b.Use(Desk)
		test(b)
	})
}

// Do ends the test at the first error.
func (b Browser) Do(errs ...error) {
	b.Helper()
	if err := cmp.Or(errs...); err != nil {
		b.Fatal(err)
	}
}

// Use gives the window a size.
func (b Browser) Use(w Window) { b.Do(b.resize(w.Width, w.Height)) }

// Open goes to a file, with any query or fragment after it.
func (b Browser) Open(path string, rest ...string) {
	b.Helper()
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	b.Do(b.Navigate(address.String() + strings.Join(rest, "")))
}

// Evaluate returns the value of an expression, or of a block with a return.
func Evaluate[T any](b Browser, script string) (value T) {
	b.Helper()
	text, err := b.evaluate("JSON.stringify((() => " + script + ")() ?? null)")
	if err = cmp.Or(err, json.Unmarshal([]byte(text), &value)); err != nil {
		b.Fatalf("%.200s: %v", script, err)
	}
	return value
}

// Check ends the test with a fault, unless a script is true.
func (b Browser) Check(fault, script string) {
	b.Helper()
	if !Evaluate[bool](b, script) {
		b.Fatal(fault)
	}
}

// Await waits until a script is true. Only a page that is stuck takes as long as it allows.
func (b Browser) Await(script string) {
	b.Helper()
	const mostErrors = 100 // a page that is being left cannot answer
	for start, errs := time.Now(), 0; ; time.Sleep(20 * time.Millisecond) {
		answer, err := b.evaluate("JSON.stringify(Boolean((() => " + script + ")()))")
		if err != nil {
			errs++
		} else if answer == "true" {
			return
		}
		if errs > mostErrors || time.Since(start) > 5*time.Minute {
			b.Fatalf("never true: %.200s (%v)", script, err)
		}
	}
}

// Text returns that of the element with an id.
func (b Browser) Text(id string) string {
	b.Helper()
	return Evaluate[string](b, fmt.Sprintf("document.getElementById(%q).textContent", id))
}

// Want ends the test unless that text has some part.
func (b Browser) Want(id, part string) {
	b.Helper()
	if got := b.Text(id); !strings.Contains(strings.Join(strings.Fields(got), " "), part) {
		b.Fatalf("#%s says %q, want %q in it", id, got, part)
	}
}

// Click presses the mouse on an element.
func (b Browser) Click(selector string) {
	b.Helper()
	at := Evaluate[[]float64](b, fmt.Sprintf(`{
		const element = document.querySelector(%q);
		element.scrollIntoView({ block: "nearest" });
		const box = element.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	}`, selector))
	b.Do(b.Point(at[0], at[1]), b.Press(1))
}

// Screenshot saves a picture of the window in the folder CRAMCERT_SCREENSHOTS, if that is set. Chromium saves a dark one too.
func (b Browser) Screenshot(name string) {
	b.Helper()
	folder := os.Getenv("CRAMCERT_SCREENSHOTS")
	if folder == "" {
		return
	}
	save := func(scheme string) {
		picture, err := b.picture()
		file := fmt.Sprintf("%s-%d-%s%s.png", name, Evaluate[int](b, "innerWidth"), b.name(), scheme)
		b.Do(err, os.WriteFile(filepath.Join(folder, file), picture, 0o600))
	}
	save("")
	if c, ok := b.driver.(*chromium); ok {
		b.Do(c.setDark(true))
		save("-dark")
		b.Do(c.setDark(false))
	}
}
