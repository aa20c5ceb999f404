func multiply(num1 string, num2 string) string {
	m, n := len(num1), len(num2)
	places := make([]int, m+n) // The lowest place comes first.
	for i := range m {
		for j := range n {
			places[i+j] += int(num1[m-1-i]-'0') * int(num2[n-1-j]-'0')
		}
	}
	for place := 1; place < m+n; place++ {
		places[place] += places[place-1] / 10
		places[place-1] %= 10
	}
	top := m + n - 1
	for top > 0 && places[top] == 0 {
		top--
	}
	var product []byte
	for place := top; place >= 0; place-- {
		product = append(product, byte('0'+places[place]))
	}
	return string(product)
}
