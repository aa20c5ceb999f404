func asteroidCollision(asteroids []int) []int {
	survivors := []int{}
	for _, rock := range asteroids {
		isAlive := true
		// Only a left-mover that follows a right-mover collides.
		for isAlive && rock < 0 && len(survivors) > 0 && survivors[len(survivors)-1] > 0 {
			top := survivors[len(survivors)-1]
			if top <= -rock {
				survivors = survivors[:len(survivors)-1]
			}
			isAlive = top < -rock
		}
		if isAlive {
			survivors = append(survivors, rock)
		}
	}
	return survivors
}
