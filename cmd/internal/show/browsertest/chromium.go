//go:build browsers

package browsertest

import (
	"cmp"
	"context"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/cramcert/cramcert/internal/testenv"
)

type chromium struct {
	ctx    context.Context
	x, y   float64 // of the mouse
	folder string  // for downloads
}

// newChromium starts the chromium on the PATH, or the program in CRAMCERT_CHROMIUM.
func newChromium(t *testing.T) *chromium {
	t.Helper()
	folder := t.TempDir()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(testenv.Program(t, cmp.Or(os.Getenv("CRAMCERT_CHROMIUM"), "chromium"))),
		chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.WSURLReadTimeout(2*time.Minute))
	ctx, cancel := context.WithTimeout(context.Background(), 8*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	return &chromium{ctx: ctx, folder: folder}
}

func (c *chromium) name() string { return "chromium" }

func (c *chromium) Navigate(address string) error {
	return chromedp.Do(c.ctx, chromedp.Navigate(address))
}

func (c *chromium) resize(width, height int) error {
	var options []chromedp.EmulateViewportOption
	if width == Phone.Width {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	return chromedp.Do(c.ctx, chromedp.EmulateViewport(int64(width), int64(height), options...))
}

func (c *chromium) evaluate(script string) (string, error) {
	return chromedp.Run(c.ctx, chromedp.Evaluate[string](script))
}

func (c *chromium) Point(x, y float64) error {
	c.x, c.y = x, y
	return chromedp.Do(c.ctx, chromedp.MouseEvent(chromedp.MouseMoved, x, y))
}

// Press lets the mouse tremble between two clicks, as a hand does.
func (c *chromium) Press(clicks int) (err error) {
	for i := 0; i < clicks && err == nil; i++ {
		if i > 0 {
			err = c.Point(c.x+1, c.y)
		}
		err = cmp.Or(err, chromedp.Do(c.ctx, chromedp.MouseClickXY(c.x, c.y, chromedp.ClickCount(i+1))))
	}
	return err
}

func (c *chromium) Tap(x, y float64) error { return chromedp.Do(c.ctx, chromedp.TapXY(x, y)) }

func (c *chromium) TypeKeys(keys string) error {
	return chromedp.Do(c.ctx, chromedp.KeyEvent(strings.NewReplacer(Tab, kb.Tab, Enter, kb.Enter, Left, kb.ArrowLeft, Right, kb.ArrowRight, Up, kb.ArrowUp, Down, kb.ArrowDown).Replace(keys)))
}

func (c *chromium) HoldEnter() error {
	repeats := func(p *input.DispatchKeyEventParams) { p.AutoRepeat = new(true) }
	return chromedp.Do(c.ctx, chromedp.KeyEvent(kb.Enter), chromedp.KeyEvent(strings.Repeat(kb.Enter, 3), repeats))
}

func (c *chromium) setDark(dark bool) error {
	scheme := &emulation.MediaFeature{Name: "prefers-color-scheme", Value: map[bool]string{false: "light", true: "dark"}[dark]}
	_, err := chromedp.Call(c.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{scheme}})
	return err
}

func (c *chromium) picture() ([]byte, error) {
	return chromedp.Run(c.ctx, chromedp.CaptureScreenshot())
}
