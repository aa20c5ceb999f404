type position struct{ x, y int }

type DetectSquares struct {
	copies map[position]int
}

func Constructor() DetectSquares {
	return DetectSquares{copies: map[position]int{}}
}

func (this *DetectSquares) Add(point []int) {
	this.copies[position{point[0], point[1]}]++
}

func (this *DetectSquares) Count(point []int) int {
	x, y := point[0], point[1]
	squares := 0
	for far, copies := range this.copies {
		across, up := far.x-x, far.y-y
		if across != 0 && (across == up || across == -up) { // It is on a diagonal.
			squares += copies * this.copies[position{x, far.y}] * this.copies[position{far.x, y}]
		}
	}
	return squares
}
