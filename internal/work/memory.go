package work

import (
	"context"
	"io/fs"
	"os"
	"path"
	"runtime/debug"
	"runtime/metrics"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/pbnjay/memory"
)

// DefaultMemory returns half of the machine's memory, or of its control
// group's limit if that is less.
var DefaultMemory = sync.OnceValue(func() int64 {
	const assumed = 4 << 30 // where the system does not say
	total := int64(min(memory.TotalMemory(), 1<<62))
	if total == 0 {
		total = assumed
	}
	return groupLimit(os.DirFS("/"), total) / 2
})

// groupLimit returns the least of limit and the memory limits of the process's
// control groups and their ancestors, in both versions of the Linux interface.
func groupLimit(root fs.FS, limit int64) int64 {
	groups, _ := fs.ReadFile(root, "proc/self/cgroup") // other systems have none
	for line := range strings.Lines(string(groups)) {
		_, rest, _ := strings.Cut(strings.TrimSpace(line), ":")
		controller, group, _ := strings.Cut(rest, ":")
		file, ok := map[string]string{"": "memory.max", "memory": "memory.limit_in_bytes"}[controller]
		for group = path.Clean("/" + group); ok; group, ok = path.Dir(group), group != "/" {
			text, _ := fs.ReadFile(root, path.Join("sys/fs/cgroup", controller, group, file))
			if n, err := strconv.ParseInt(strings.TrimSpace(string(text)), 10, 64); err == nil && n > 0 {
				limit = min(limit, n)
			}
		}
	}
	return limit
}

// LimitMemory returns a context that ends, with the cause ErrMemory, once
// the whole process needs more than limit bytes. It also lowers the garbage
// collector's soft limit for good, so that garbage alone does not get there.
func LimitMemory(ctx context.Context, limit int64) (context.Context, context.CancelFunc) {
	debug.SetMemoryLimit(min(limit-limit/10, debug.SetMemoryLimit(-1)))
	ctx, cancel := Yielding(context.WithCancelCause(ctx))
	context.AfterFunc(ctx, Every(20*time.Millisecond, func() {
		if ctx.Err() != nil || InUse() <= limit {
			return
		}
		if debug.FreeOSMemory(); InUse() > limit {
			cancel(ErrMemory)
		}
	}))
	return ctx, func() { cancel(nil) }
}

// InUse returns the bytes that the Go runtime holds from the system.
func InUse() int64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return int64(samples[0].Value.Uint64() - samples[1].Value.Uint64())
}
