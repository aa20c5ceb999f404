// The judge provides MountainArray, with get(index int) int and length() int.
type MountainArray struct {
	floodmarkValues []any
	floodmarkCalls  int
}

func (m *MountainArray) get(index int) int {
	if m.floodmarkCalls++; m.floodmarkCalls > 100 {
		panic("get was called more than 100 times")
	}
	return m.floodmarkValues[index].(int)
}

func (m *MountainArray) length() int             { return len(m.floodmarkValues) }
func (m *MountainArray) FloodmarkFill(plain any) { m.floodmarkValues = plain.([]any) }
