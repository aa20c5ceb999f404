func setZeroes(matrix [][]int) {
	notes := matrix[0] // A zero here means that the column must be cleared.
	clearFirst := slices.Contains(notes, 0)
	for _, row := range matrix {
		for c, value := range row {
			if value == 0 {
				notes[c] = 0
			}
		}
	}
	for _, row := range matrix[1:] {
		clearRow := slices.Contains(row, 0)
		for c, note := range notes {
			if clearRow || note == 0 {
				row[c] = 0
			}
		}
	}
	if clearFirst {
		clear(notes)
	}
}
