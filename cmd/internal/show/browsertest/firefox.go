//go:build browsers

package browsertest

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/cramcert/cramcert/internal/testenv"
)

// firefox speaks WebDriver BiDi, which Firefox serves without a driver program.
type firefox struct {
	ctx        context.Context
	connection *websocket.Conn
	tab        string
	sent       int
	folder     string // for downloads
}

// object is a JSON object of the protocol.
type object = map[string]any

// preferences keep Firefox off the network, and to few processes.
const preferences = `user_pref("network.dns.disabled", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
user_pref("fission.autostart", false);
user_pref("browser.sessionhistory.max_total_viewers", 0);
user_pref("toolkit.cosmeticAnimations.enabled", false);
`

// newFirefox starts the firefox-esr on the PATH, or the program in CRAMCERT_FIREFOX.
func newFirefox(t *testing.T) *firefox {
	t.Helper()
	program := testenv.Program(t, cmp.Or(os.Getenv("CRAMCERT_FIREFOX"), "firefox-esr"))
	profile, folder := t.TempDir(), t.TempDir()
	ctx, cancel := context.WithTimeout(context.Background(), 8*time.Minute)
	cmd := exec.CommandContext(ctx, program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0", "about:blank")
	cmd.Env = append(os.Environ(), "HOME="+profile)
	log, err := cmd.StderrPipe()
	if err = cmp.Or(err, os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences+downloadingTo(folder)), 0o600)); err == nil {
		err = cmd.Start()
	}
	if err != nil {
		cancel()
		t.Fatal(err)
	}
	f := &firefox{ctx: ctx, folder: folder}
	t.Cleanup(func() {
		if f.connection == nil || f.send("browser.close", object{}) != nil {
			cancel()
		}
		_ = cmd.Wait() // how it ends is no part of the test
		cancel()
	})
	if err := f.connect(log); err != nil {
		t.Fatal(err)
	}
	return f
}

// connect waits for Firefox to say where it listens.
func (f *firefox) connect(log io.Reader) (err error) {
	address, found, lines := "", false, bufio.NewScanner(log)
	for !found && lines.Scan() {
		_, address, found = strings.Cut(lines.Text(), "WebDriver BiDi listening on ")
	}
	if !found {
		return errors.New("firefox did not start")
	}
	go func() { _, _ = io.Copy(io.Discard, log) }()
	if f.connection, _, err = websocket.Dial(f.ctx, address+"/session", nil); err != nil {
		return err
	}
	f.connection.SetReadLimit(-1)
	if err := f.send("session.new", object{"capabilities": object{}}); err != nil {
		return err
	}
	// In the first tab the address bar keeps the focus, so that keys press no button.
	tab, err := call[struct{ Context string }](f, "browsingContext.create", object{"type": "tab"})
	f.tab = tab.Context
	return err
}

func call[T any](f *firefox, method string, params object) (T, error) {
	var reply struct {
		Error, Message string
		Result         T
	}
	f.sent++
	err := wsjson.Write(f.ctx, f.connection, object{"id": f.sent, "method": method, "params": params})
	if err == nil {
		err = wsjson.Read(f.ctx, f.connection, &reply)
	}
	if err == nil && reply.Error != "" {
		err = fmt.Errorf("%s: %s: %s", method, reply.Error, reply.Message)
	}
	return reply.Result, err
}

func (f *firefox) send(method string, params object) error {
	_, err := call[struct{}](f, method, params)
	return err
}

func (f *firefox) name() string { return "firefox" }

func (f *firefox) Navigate(address string) error {
	return f.send("browsingContext.navigate", object{"context": f.tab, "url": address, "wait": "complete"})
}

func (f *firefox) resize(width, height int) error {
	return f.send("browsingContext.setViewport", object{"context": f.tab, "viewport": object{"width": width, "height": height}})
}

func (f *firefox) evaluate(script string) (string, error) {
	reply, err := call[struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}](f, "script.evaluate", object{"expression": script, "target": object{"context": f.tab}, "awaitPromise": false})
	if err == nil && reply.ExceptionDetails != nil {
		err = errors.New(reply.ExceptionDetails.Text)
	}
	return reply.Result.Value, err
}

// perform does something with the keys, the mouse or a finger.
func (f *firefox) perform(device string, actions ...object) error {
	source := object{"type": "key", "id": device, "actions": actions}
	if device != "key" {
		source["type"], source["parameters"] = "pointer", object{"pointerType": device}
	}
	return f.send("input.performActions", object{"context": f.tab, "actions": []object{source}})
}

func moveTo(x, y float64) object { return object{"type": "pointerMove", "x": int(x), "y": int(y)} }

var downAndUp = []object{{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}}

func (f *firefox) Point(x, y float64) error { return f.perform("mouse", moveTo(x, y)) }

func (f *firefox) Press(clicks int) error {
	return f.perform("mouse", slices.Repeat(downAndUp, clicks)...)
}

func (f *firefox) Tap(x, y float64) error {
	return f.perform("touch", append([]object{moveTo(x, y)}, downAndUp...)...)
}

func (f *firefox) TypeKeys(keys string) error {
	var actions []object
	for _, key := range keys {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	return f.perform("key", actions...)
}

func (f *firefox) HoldEnter() error {
	return f.perform("key", append(slices.Repeat([]object{{"type": "keyDown", "value": Enter}}, 4), object{"type": "keyUp", "value": Enter})...)
}

func (f *firefox) picture() ([]byte, error) {
	reply, err := call[struct{ Data []byte }](f, "browsingContext.captureScreenshot", object{"context": f.tab})
	return reply.Data, err
}
