func canVisitAllRooms(rooms [][]int) bool {
	opened := make([]bool, len(rooms))
	opened[0] = true
	stack := []int{0} // Rooms that we can open, but have not searched.
	for len(stack) > 0 {
		room := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, key := range rooms[room] {
			if !opened[key] {
				opened[key] = true
				stack = append(stack, key)
			}
		}
	}
	return !slices.Contains(opened, false)
}
