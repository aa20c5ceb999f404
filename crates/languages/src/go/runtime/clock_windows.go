package runtime

import (
	"syscall"
	"unsafe"
)

// On Windows, time.Now moves in steps of half a millisecond or more, which is longer than most calls.
var (
	kernel         = syscall.NewLazyDLL("kernel32.dll")
	counter        = kernel.NewProc("QueryPerformanceCounter")
	ticksPerSecond = query(kernel.NewProc("QueryPerformanceFrequency"))
)

func query(function *syscall.LazyProc) (value int64) {
	function.Call(uintptr(unsafe.Pointer(&value)))
	return value
}

// now gives the nanoseconds since some fixed moment.
func now() int64 {
	ticks := query(counter)
	return ticks/ticksPerSecond*1e9 + ticks%ticksPerSecond*1e9/ticksPerSecond
}
