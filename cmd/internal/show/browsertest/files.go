//go:build browsers

package browsertest

import (
	"fmt"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// Choose gives files, by their absolute paths, to the file input with an id.
func (b Browser) Choose(id string, paths ...string) {
	b.Helper()
	b.Do(b.choose(id, paths))
}

// Drop drags files and folders onto the window. It reports whether the browser can be made to, which only Chromium can.
func (b Browser) Drop(paths ...string) bool {
	b.Helper()
	c, ok := b.driver.(*chromium)
	if !ok {
		return false
	}
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1}
	for _, step := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		_, err := chromedp.Call(c.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{Type: step, X: 100, Y: 100, Data: data})
		b.Do(err)
	}
	return true
}

func (c *chromium) choose(id string, paths []string) error {
	return chromedp.Do(c.ctx, chromedp.SetUploadFiles("#"+id, paths))
}

func (f *firefox) choose(id string, paths []string) error {
	found, err := call[struct{ Result struct{ SharedID string } }](f, "script.evaluate",
		object{"expression": fmt.Sprintf("document.getElementById(%q)", id), "target": object{"context": f.tab}, "awaitPromise": false})
	if err != nil {
		return err
	}
	return f.send("input.setFiles", object{"context": f.tab, "element": object{"sharedId": found.Result.SharedID}, "files": paths})
}
