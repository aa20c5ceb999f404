// The judge provides: type Interval struct { Start, End int }
type Interval struct {
	Start int
	End   int
}

func (i *Interval) FloodmarkFill(plain any) {
	ends := plain.([]any)
	i.Start, i.End = ends[0].(int), ends[1].(int)
}
