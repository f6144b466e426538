//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

// There is no path for AVX-512: with these kernels it is slower than AVX2.
var avx2 = Path{
	Name: "avx2", Flood: floodAVX2, Keys: keysAVX2, Sweep: sweepAVX2, Spread: spreadAVX2, Extend: extendAVX2,
	Gather: gatherAVX2, Finish: finishAVX2, AddRows: addRowsAVX2, Pack: packBMI2, Find: findAVX2,
}

func vectorPaths() []*Path {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasBMI2 {
		return nil
	}
	return []*Path{&avx2}
}
