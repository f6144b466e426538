//go:build browsers

package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

// Download does something that has the browser save a file of a new name, and returns its path.
func (b Browser) Download(name string, act func()) string {
	b.Helper()
	folder, err := b.downloads()
	b.Do(err)
	act()
	path := filepath.Join(folder, name)
	for start := time.Now(); time.Since(start) < 2*time.Minute; time.Sleep(20 * time.Millisecond) {
		// Until a file is whole, its name is free or holds nothing.
		if info, err := os.Stat(path); err == nil && info.Size() > 0 {
			return path
		}
	}
	b.Fatalf("%s was never saved", name)
	return ""
}

func (c *chromium) downloads() (string, error) {
	_, err := chromedp.Call(c.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: c.folder})
	return c.folder, err
}

func (f *firefox) downloads() (string, error) { return f.folder, nil }

// downloadingTo returns the preferences with which Firefox saves files in a folder, and asks nothing.
func downloadingTo(folder string) string {
	return fmt.Sprintf(`user_pref("browser.download.folderList", 2);
user_pref("browser.download.dir", %q);
user_pref("browser.download.alwaysOpenPanel", false);
user_pref("browser.safebrowsing.downloads.enabled", false);
`, folder)
}
