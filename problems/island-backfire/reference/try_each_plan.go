func escapeIsland(length int, start int, pace int, burn int) int {
	best := -1
	for fetch := 1; fetch < length; fetch++ {
		// He must have walked here, and the cell to the west must be alight.
		hasBrand := max(start-fetch, fetch-start, (fetch-1)*pace) + 1
		if hasBrand >= fetch*pace {
			continue
		}
		for stand := fetch; stand < length-1; stand++ {
			ashAt := hasBrand + (stand - fetch) + 1 + burn
			// He may leave in the minute that his cell ignites.
			if ashAt <= stand*pace && (best < 0 || ashAt < best) {
				best = ashAt
			}
		}
	}
	return best
}
