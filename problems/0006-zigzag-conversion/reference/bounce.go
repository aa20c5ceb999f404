func convert(s string, numRows int) string {
	if numRows == 1 {
		return s // There is nowhere to turn.
	}
	rows := make([][]byte, numRows)
	row, step := 0, 1
	for _, symbol := range []byte(s) {
		rows[row] = append(rows[row], symbol)
		row += step
		if row == 0 || row == numRows-1 {
			step = -step
		}
	}
	return string(slices.Concat(rows...))
}
