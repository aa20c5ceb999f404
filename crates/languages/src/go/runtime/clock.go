//go:build !windows

package runtime

import "time"

var started = time.Now()

// now gives the nanoseconds since some fixed moment.
func now() int64 {
	return time.Since(started).Nanoseconds()
}
